// 0 holds every flame still, for reduced motion.
uniform float liveliness = 1.0;

// Wavers between -1 and 1 without an obvious beat.
float flame(float time) {
	return liveliness * (0.5 * sin(time * 5.3) + 0.3 * sin(time * 8.9 + 1.0) + 0.2 * sin(time * 14.7));
}
