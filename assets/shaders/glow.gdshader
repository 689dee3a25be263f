// Adds a lamp's light on the world beneath it. It may brighten the art beyond how it is drawn.
shader_type canvas_item;
render_mode blend_add, unshaded;

uniform sampler2D world : filter_nearest;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec4 glow = tint * textureLod(TEXTURE, UV, 0.0);
	COLOR = vec4(2.0 * glow.rgb * glow.a * textureLod(world, SCREEN_UV, 0.0).rgb, 1.0);
}
