// Leaves out, or pales, the pixels that a tile in front would cover. See nodes/world/depth.py.
shader_type canvas_item;
render_mode unshaded;

#include "res://assets/shaders/depth.gdshaderinc"

global uniform sampler2D depth_chart : filter_nearest, repeat_disable;
global uniform vec4 depth_area;
// The row at which the figure sorts.
uniform float footing;
// How opaque its covered part is.
uniform float trace;

const vec3 PALE = vec3(0.8, 0.9, 1.0);
// A shadow leaves no trace.
const float SOLID = 0.9;

varying vec4 tint;
varying vec2 place;

void vertex() {
	tint = COLOR;
	place = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

void fragment() {
	float charted = round(255.0 * textureLod(depth_chart, (place - depth_area.xy) / depth_area.zw, 0.0).r);
	bool covered = charted > 0.0 && floor(place.y) + charted - LEVEL > footing;
	vec4 own = textureLod(TEXTURE, UV, 0.0);
	COLOR = tint * (covered ? vec4(mix(own.rgb, PALE, 0.4), trace * step(SOLID, own.a)) : own);
}
