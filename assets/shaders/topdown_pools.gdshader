// Adds up the Lights. UV is the place in a pool, where 1 is the rim. Alpha is how much it flickers.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

void fragment() {
	float fall = max(0.0, 1.0 - dot(UV, UV));
	// So little alpha hardly covers the pools that are already drawn.
	COLOR *= vec4(vec3(fall * fall), 0.125 * min(1.0, 4.0 * fall));
}
