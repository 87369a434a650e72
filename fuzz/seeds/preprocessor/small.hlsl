#include "a.cginc"
#define JOIN(a, b) a ## b /* note */
#if defined(A) && SHADER_TARGET >= 0x1E
JOIN(x, 1.5e+3f) "text" \
_Object2World
#endif // end
