#define TEXT(x) #x
#define NAME TEXT(a.cginc)
#include NAME
#include_with_pragmas <Assets/a.cginc>
#define SELF(x) SELF(x) + OTHER
#define OTHER SELF
#define LIST(first, ...) first(__VA_ARGS__)
#define EMPTY()
LIST(SELF, (1, 2))(3) EMPTY() __LINE__ __FILE__
#undef OTHER
#line 40 "other"
#pragma target 3.0
#ifndef B
#  if (1 << 3) / 2 % 3 == 1 ? ~0u > -1 : !0 | 017 ^ 2 & 3
mul(UNITY_MATRIX_MVP, v.vertex);
#  elif defined B || 1 - 2 * 3 >> 1 != 0
#    warning careful
#  else
float4x4 _World2Object;
#  endif
#else
#  error never
#endif
