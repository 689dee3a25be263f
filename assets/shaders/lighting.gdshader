// Multiplies the world by the light that falls where no lamp shines.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

uniform vec4 ambient : source_color = vec4(1.0);
// What is seen where nothing is painted.
uniform vec3 void_color : source_color = vec3(0.102, 0.078, 0.157);

void fragment() {
	vec4 painted = textureLod(TEXTURE, UV, 0.0);
	COLOR = vec4((painted.rgb + void_color * (1.0 - painted.a)) * ambient.rgb, 1.0);
}
