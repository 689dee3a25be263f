// Multiplies the world by the light mask, in which mid-grey leaves a pixel as it is.
shader_type canvas_item;
render_mode blend_disabled;

uniform sampler2D world : hint_screen_texture, filter_nearest;

void fragment() {
	COLOR = vec4(texture(world, SCREEN_UV).rgb * COLOR.rgb * 2.0, 1.0);
}
