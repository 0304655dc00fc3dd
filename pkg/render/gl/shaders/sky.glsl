// A plain sky, on one triangle that covers the picture.
VARYING vec3 ray;

#ifdef VERTEX
uniform vec4 options; // the tangents of half the field of view

void main() {
	vec2 p = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
	ray = cross(up.xyz, right.xyz) + right.xyz * p.x * options.x + up.xyz * p.y * options.y;
	gl_Position = vec4(p, 0.0, 1.0);
}
#else
uniform vec4 skyColors[2]; // at the horizon and overhead

void main() {
	float z = normalize(ray).z;
	vec3 sky = mix(skyColors[0].rgb, skyColors[1].rgb, sqrt(max(z, 0.0)));
	fragment = vec4(mix(hazeColor.rgb, sky, smoothstep(-0.15, 0.0, z)), 1.0);
}
#endif
