// The layout of sceneBlock in scene.go.
layout(std140) uniform Scene {
	mat4 matrix;
	vec4 eye;       // w: seconds
	vec4 right, up;
	vec4 sunToward[2], sunColor[2], ambient[2]; // for the ground, and for models
	vec4 hazeColor;
	vec4 hazeRange; // start, 1/length, and the number of lamps
	vec4 fogMap, shadowMap; // origin, 1/size
	vec4 lampPlace[8], lampColor[8]; // w: 1/reach
};

float hazeAt(vec3 p) {
	return clamp((distance(p, eye.xyz) - hazeRange.x) * hazeRange.y, 0.0, 1.0);
}

vec3 lamplight(vec3 p, vec3 normal) {
	vec3 sum = vec3(0.0);
	for (int i = 0; i < int(hazeRange.z); i++) {
		vec3 toward = lampPlace[i].xyz - p;
		float far = length(toward) + 0.01;
		float near = max(1.0 - far * lampPlace[i].w, 0.0);
		sum += lampColor[i].rgb * near * near * (0.5 + 0.5 * dot(normal, toward) / far);
	}
	return sum;
}

#ifdef FRAGMENT
out vec4 fragment;

// fade.rgb is what a colour tends to in the haze: the haze's own, or whatever
// leaves the picture alone under the blend in use. fade.a is 1 for blends that
// ignore alpha, where thin colours must tend to it as well.
vec4 finish(vec4 color, float haze, vec4 fade) {
	return vec4(mix(color.rgb, fade.rgb, max(haze, fade.a * (1.0 - color.a))), color.a);
}
#endif
