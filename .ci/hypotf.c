// Swift's Glibc module refers to hypotf whether or not the program calls it, and glibc 2.35 gave that
// function a new version. With this one linked in, a release also starts on glibc 2.34.
#include <math.h>

float hypotf(float x, float y) { return (float)hypotl(x, y); }
