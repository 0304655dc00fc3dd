// Decals, particles and the overlay.
VARYING vec3 uvAndHaze;
VARYING vec4 color;

uniform vec4 options; // lift in world units; the least alpha kept; 0 or 1: grey, fogged

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 tint;

void main() {
	// Moving towards the eye lifts a decal out of uneven ground, yet leaves it in place on the screen.
	vec3 toward = eye.xyz - position;
	vec3 p = position + toward * min(options.x / (length(toward) + 1.0), 0.3);
	uvAndHaze = vec3(uv, hazeAt(position) * options.w);
	color = tint;
	gl_Position = matrix * vec4(p, 1.0);
}
#else
uniform sampler2D image;
uniform vec4 fade;

void main() {
	vec4 texel = texture(image, uvAndHaze.xy);
	if (texel.a < options.y) {
		discard;
	}
	texel.rgb = mix(texel.rgb, vec3(dot(texel.rgb, vec3(0.30, 0.59, 0.11))), options.z);
	fragment = finish(texel * color, uvAndHaze.z, fade);
}
#endif
