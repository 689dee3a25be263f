// Lights the world with the ambient colour, the lantern and the pools, and darkens its corners.
shader_type canvas_item;
render_mode blend_disabled;

#include "flame.gdshaderinc"

uniform sampler2D world : hint_screen_texture, filter_nearest;
uniform sampler2D shadows : filter_linear;
uniform sampler2D pools : filter_nearest;
uniform vec4 ambient : source_color;
uniform vec4 lantern_core : source_color = vec4(1.0, 0.9, 0.7, 1.0);
uniform vec4 lantern_rim : source_color = vec4(1.0, 0.6, 0.3, 1.0);
uniform float lantern_on;
uniform float vignette;
// These four are in the world's pixels.
uniform float radius;
uniform vec2 lantern;
uniform vec2 corner;
uniform vec2 extent;

const float LANTERN_POWER = 1.3;
const float POOL_POWER = 1.5;
const float HAZE = 0.055;
const float BANDS = 14.0;

varying flat float waver;

void vertex() {
	waver = flame(TIME);
}

// A 2×2 ordered dither, fixed to the world so that it does not crawl.
float dither(vec2 pixel) {
	vec2 whole = floor(pixel);
	return fract(whole.x * 0.5 + mod(whole.y, 2.0) * 0.75) - 0.375;
}

void fragment() {
	vec2 pixel = corner + UV * extent;
	vec2 from_lantern = (pixel - lantern) / radius;
	float far = length(from_lantern) * (1.02 - 0.02 * waver);
	float glow = (1.0 - smoothstep(0.45, 1.0, far)) * (1.0 - 0.45 * min(far, 1.0)) * lantern_on;
	float unshaded = dot(texture(shadows, (from_lantern + 0.5 / radius) * 0.5 + 0.5).rgb, vec3(1.0 / 3.0));
	glow *= mix(0.06, 1.0, unshaded);
	glow = floor(glow * BANDS + 0.5 + 0.6 * dither(pixel)) / BANDS;

	vec3 shine = mix(lantern_rim.rgb, lantern_core.rgb, glow) * glow * (LANTERN_POWER + 0.05 * waver);
	vec3 pooled = texture(pools, UV).rgb * POOL_POWER;
	shine += pooled * (1.0 - 0.7 * glow);
	shine *= 1.0 - ambient.rgb;

	// The eye loses colour in the dark.
	vec3 colour = texture(world, SCREEN_UV).rgb;
	vec3 grey = vec3(dot(colour, vec3(0.35, 0.5, 0.15)));
	vec3 lit = mix(grey, colour, 0.4 + 0.6 * ambient.g) * ambient.rgb + (colour + HAZE) * shine;

	vec2 off_centre = UV * 2.0 - 1.0;
	float edge = smoothstep(0.3, 1.7, dot(off_centre, off_centre));
	// The vignette spares the lantern's light, for the walker is not always in the middle.
	COLOR = vec4(lit * (1.0 - vignette * edge * (1.0 - glow)), 1.0);
}
