// Instanced, skinned models.
VARYING vec2 uv;
VARYING vec4 color;
VARYING vec4 teamAndHaze;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 sourceUV;
layout(location = 3) in ivec4 joints;
layout(location = 4) in vec4 weights;
layout(location = 5) in vec4 worldX;
layout(location = 6) in vec4 worldY;
layout(location = 7) in vec4 worldZ;
layout(location = 8) in vec4 tint;
layout(location = 9) in vec3 team;
layout(location = 10) in int pose;

uniform samplerBuffer poses;
uniform ivec4 part;   // its texel, the palette's, influences, rows of UV transform
uniform vec4 options; // 0 or 1: unshaded, sphere mapped, team coloured, fogged

invariant gl_Position;

void main() {
	vec4 partColor = texelFetch(poses, pose + part.x);
	vec4 p = vec4(position, 1.0);
	vec3 n = normal;
	// Loops on uniforms, because a software rasteriser runs both arms of a branch.
	vec3 skinned = part.z == 0 ? position : vec3(0.0), turned = part.z == 0 ? normal : vec3(0.0);
	ivec4 joint = joints;
	vec4 weight = weights;
	for (int i = 0; i < part.z; i++) {
		int at = pose + part.y + 3 * joint.x;
		mat3x4 m = mat3x4(texelFetch(poses, at), texelFetch(poses, at + 1), texelFetch(poses, at + 2));
		skinned += weight.x * (p * m);
		turned += weight.x * (vec4(n, 0.0) * m);
		joint = joint.yzwx;
		weight = weight.yzwx;
	}
	mat3x4 world = mat3x4(worldX, worldY, worldZ);
	vec3 place = vec4(skinned, 1.0) * world;
	n = vec4(turned, 0.0) * world;
	n *= inversesqrt(max(dot(n, n), 1e-20));

	vec3 source = vec3(mix(sourceUV, vec2(dot(n, right.xyz), -dot(n, up.xyz)) * 0.5 + 0.5, options.y), 1.0);
	vec2 coordinates = source.xy;
	for (int i = 0; i < part.w; i++) {
		coordinates = vec2(coordinates.y, dot(texelFetch(poses, pose + part.x + 1 + i).xyz, source));
	}
	uv = coordinates;

	vec3 light = ambient[1].rgb * (1.0 + 0.12 * n.z) + sunColor[1].rgb * max(dot(n, sunToward[1].xyz), 0.0) + lamplight(place, n);
	color = partColor * tint * vec4(mix(min(light, 1.2), vec3(1.0), options.x) * mix(vec3(1.0), team, options.z), 1.0);
	teamAndHaze = vec4(team, hazeAt(place) * options.w);
	gl_Position = partColor.a > 0.004 ? matrix * vec4(place, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
#else
uniform sampler2D image;
uniform vec4 fade;
uniform vec4 alphaUse; // the least alpha kept; 0 or 1: it shows team colour, it is ignored; the least team colour

void main() {
	vec4 texel = texture(image, uv);
	if (texel.a < alphaUse.x) {
		discard;
	}
	texel = vec4(mix(texel.rgb, teamAndHaze.rgb, alphaUse.y * max(1.0 - texel.a, alphaUse.w)), max(texel.a, alphaUse.z));
	fragment = finish(texel * color, teamAndHaze.a, fade);
}
#endif
