#include <algorithm>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "fixture.h"

namespace shadekiln::test {
namespace {

/// The uniform `u` is (2, 3, 5, 7), and a discarded pixel gives -1.
struct Snippet {
    std::string_view declarations;
    std::string_view body;
    std::array<double, 4> expected;
};

void expectValues(std::initializer_list<Snippet> snippets) {
    for (const Snippet& snippet : snippets) {
        SCOPED_TRACE(snippet.body);
        const std::array<float, 4> actual = run(snippet.declarations, snippet.body);
        for (size_t i = 0; i < actual.size(); ++i) {
            const double expected = snippet.expected.at(i);
            EXPECT_NEAR(actual.at(i), expected, 1e-5 * std::max(1.0, std::abs(expected))) << i;
        }
    }
}

TEST(Language, IntegerLiteralsOverflowAsInFxc) {
    expectValues({
        {"",
         "uint x = 3000000000; return float4(3000000000, x, 3000000000 + 3000000000, 0xF0000000);",
         {-1294967296, 3e9, -2147483648.0, 4026531840}},
    });
}

TEST(Language, AtomicsOnWhatIsUnboundGiveZero) {
    expectValues({
        {"RWStructuredBuffer<uint> counts;",
         "uint was = 7; InterlockedAdd(counts[0], 2, was); return float4(was, counts[0], 0, 1);",
         {0, 0, 0, 1}},
    });
}

TEST(Language, TypesHaveOtherSpellings) {
    expectValues({
        {"texture2D<float> a; textureCUBE b; float f(Texture2D<float> t, TextureCube c) { return "
         "1; }",
         "DWORD d = 2; FLOAT x = 3; Vector v = 4; return float4(f(a, b), d, x, v.w);",
         {1, 2, 3, 4}},
        {"struct S { float2 a, b; };",
         "struct S s = (struct S)3; return float4(s.a, s.b);",
         {3, 3, 3, 3}},
    });
}

TEST(Language, AFunctionHidesAnIntrinsicForScalarsToo) {
    expectValues({
        {"float2 min(float2 a, float2 b) { return a * b; }",
         "return float4(min(u.x, u.y), 0, 0);",
         {6, 6, 0, 0}},
    });
}

TEST(Language, ALocalIsInScopeInItsOwnInitialiser) {
    expectValues({
        {"static float a = 5; float f(out float x) { x = 1; return 2; }",
         "float a = a + 1; float b = f(b); float2 c = float2(c.x, 3); return float4(a, b, c);",
         {1, 2, 0, 3}},
    });
}

TEST(Language, LiteralsAndOperators) {
    expectValues({
        {"", "return float4(0x1F, 017, 1.5e1f, .5h);", {31, 15, 15, 0.5}},
        {"",
         "return float4(7 / 2, 7 / 2., 4000000000u, -2147483648);",
         {3, 3.5, 4e9, -2147483648.0}},
        {"", "return float4(1e-60, 1e60 > 1e38, 10000000000, 0..x);", {0, 1, 1e10, 0}},
        {"",
         "return float4(0.00000000000000000000000000000000000000000000000001, 1e-999,"
         "isinf(1e999), isinf(1000000000000000000000000000000000000000000e-1));",
         {0, 0, 1, 1}},
        {"", R"(return float4('a', '"', '\'', '\n');)", {97, 34, 39, 10}},
        {"",
         "int4 i = u; return float4(-i.w / i.x, i.w / -i.x, -i.w % i.y, i.w % -i.y);",
         {-3, -3, -1, 1}},
        {"",
         "int4 i = u; return float4(i.y << i.x, -i.w >> 1, (uint)-i.x >> 28, ~i.z);",
         {12, -4, 15, -6}},
        {"",
         "int4 i = u; return float4(i.y & i.z, i.y | i.z, i.y ^ i.z, 1 + i.x * i.y << 1);",
         {1, 7, 6, 14}},
        {"",
         "int i = -u.x; uint j = u.x; return float4(i < 1, i < j, i >= -2, j <= 1);",
         {1, 0, 1, 0}},
        {"", "bool b = u.x; return float4(b + b, !b, b == true, b > false);", {2, 0, 1, 1}},
        {"", "return (u < 3 || u > 6) ? -u : u.x > 0 ? 1 : 0.5;", {-2, 1, 1, -7}},
        {"",
         "float x = u.x; float a = x++; float b = --x; return float4(a, b, (x *= 4, x), x);",
         {2, 2, 8, 8}},
        {"",
         "int i = u.w; i *= 0.5; i <<= 2; i %= 5; float a, b; a = b = i; return a + b;",
         {4, 4, 4, 4}},
        {"", "return float4(-u.w % u.x, u.w % -u.z, (u.x) - 1, (int) - u.w / 2);", {-1, 2, 1, -3}},
    });
}

TEST(Language, ConversionsAndInitialisers) {
    expectValues({
        {"",
         "float2 v = u.wzy + u; float s = u.zw; return float4(v, s, (int)-2.9);",
         {9, 8, 5, -2}},
        {"", "float3x3 m = {u, u, 1}; float2x2 n = m; return (float4)n;", {2, 3, 7, 2}},
        {"",
         "vector<int, 2> v = vector<float, 2>(u.xy / 2); matrix<half, 1, 2> m = {v}; float1 f = "
         "u.w;"
         "return float4((vector<float, 2>)m, f, (unsigned int)u.z);",
         {1, 1, 7, 5}},
        {"struct S { float2 a; int b[2]; };", "S s = {u / 2}; return (float4)s;", {1, 1.5, 2, 3}},
        {"struct S { bool a; float b[3]; };",
         "S s = (S)u.y; return float4(s.a, s.b);",
         {1, 3, 3, 3}},
        {"typedef float2 Pair[2];",
         "Pair p = (Pair)u; float f[4] = (float[4])p; return f[3] - p[0].y;",
         {4, 4, 4, 4}},
        {"", "float2 a[] = {u, {1, 2}, }; return float4(a[2], a.Length, a[1].x);", {1, 2, 3, 5}},
        {"typedef int fixed;",
         "fixed f = u.y / 2; fixed2 g = u / 2; return float4(f, g, 0);",
         {1, 1, 1.5, 0}},
        {"", "return float4(float3(u.w), float(u.yzw));", {7, 7, 7, 3}},
        {"static const int2 N = int2(1, 2) * 2; static const int M[] = {1, N.y};",
         "const uint k = max(M[1], 3); float a[k + (int)sqrt(4.0)]; return a.Length;",
         {6, 6, 6, 6}},
    });
}

TEST(Language, EveryIntegerDivisionIsDefined) {
    expectValues({
        {"",
         "int4 i = u; int z = i.x - 2;"
         "return float4(i.w / z, i.w % z, (uint)i.w / (uint)z, (i.x << 30) / (z - 1));",
         {-1, -1, 4294967295.0, -2147483648.0}},
    });
}

TEST(Language, SwizzlesAndIndices) {
    expectValues({
        {"", "float4 v = u; v.wx = v.xw; v.abg.yz += 10; return v;", {7, 13, 15, 2}},
        {"",
         "float2x2 m = 0; m._m01_m10 = u.xy; m._22 = u.w; m[0].x = 1; return float4(m);",
         {1, 2, 3, 7}},
        {"", "float4 v = u; v[u.x] = 0; v.wzy[u.x] += 1; return v + u.wzyx[u.y];", {4, 6, 2, 9}},
        {"",
         "float3x2 m = {1, 2, 3, 4, 5, 6}; m[u.x][u.y - 2] = 9; return float4(m[u.x], m[u.x - 1]);",
         {5, 9, 3, 4}},
        {"static const float2 T[2][3] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};",
         "return float4(T[u.x - 1][u.x], T[0][u.x - 1]);",
         {11, 12, 3, 4}},
        {"struct S { float a; float2 b[3]; };",
         "S s[3] = (S[3])0; s[u.x].b[u.x - 1] = u.zw; s[1].a = 4; return float4(s[2].b[1], s[u.x - "
         "1].a, s[1].b[1].x);",
         {5, 7, 4, 0}},
        {"float2x3 m[4]; struct L { float a; float3 b; } l[3];",
         "return float4(m[u.y][1][u.x], m[1]._m10, l[u.x].b.z, m[u.x][0].y);",
         {23, 9, 2, 13}},
        {"struct A { float v[2]; }; A make() { A a = {u.zw}; return a; }",
         "return float4(make().v[u.x - 1], (u * 2)[u.x], make().v);",
         {7, 10, 5, 7}},
    });
}

TEST(Language, ControlFlow) {
    expectValues({
        {"",
         "float s = 0; for (int i = 0; i < 9; ++i) { if (i == u.x) continue; if (i > u.z) break; s "
         "+= i; }"
         "return float4(s, i, 0, 0);",
         {13, 6, 0, 0}},
        {"",
         "float s = 0; [unroll] for (int i = 0; i < 4; i++) { s += 1; if (i == u.x) break; }"
         "for (int i = 0; i < u.x; i++) s += 10; return s;",
         {23, 23, 23, 23}},
        {"",
         "int i = 0, n = 0; while (i++ < u.w) { if (i % 2) continue; n += i; } return float4(i, n, "
         "0, 0);",
         {8, 12, 0, 0}},
        {"",
         "int i = 0; do { i += 2; if (i < 3) continue; i++; } while (i < u.w); return i;",
         {8, 8, 8, 8}},
        {"float2 find(float p) { for (int i = 1; ; i++) for (int j = 1; j <= i; j++) if (i * j == "
         "p) return float2(i, j); }",
         "return float4(find(u.x * u.y), find(u.w));",
         {3, 2, 7, 1}},
        {"float f(float x) { if (x > 4) return 1; if (x > 2) { return 2; } x *= 10; return x; }",
         "float4 r; for (int i = 0; i < u.x * 2; i++) r[i] = f(u[3 - i]); return r;",
         {1, 1, 2, 20}},
        {"float f(int x) { float s = 0; switch (x) { case 2: s += 1; default: s += 10; case 3: "
         "case 4: s += 100; break;"
         "case 7: return -1; } return s; }",
         "return float4(f(u.x), f(u.y), f(u.z), f(u.w));",
         {111, 100, 110, -1}},
        {"",
         "float s = 0; for (int i = 0; i < u.z; i++) { switch (i) { case 0: float t = 4; s += t; "
         "continue;"
         "case 1: t = 9; if (u.x > 0) break; case 2: s += 100; } s += 1; } return s;",
         {108, 108, 108, 108}},
        {"", "if (u.x > u.y) discard; clip(u - 2); return 1;", {1, 1, 1, 1}},
        {"", "clip(u - 2.5); return 1;", {-1, -1, -1, -1}},
        {"", "for (int i = 0; i < u.y; i++) if (i == 2) discard; return 1;", {-1, -1, -1, -1}},
    });
}

TEST(Language, Functions) {
    expectValues({
        {"int f(half x) { return 1; } int f(float x) { return 2; } int f(int x) { return 3; } int "
         "f(fixed x) { return 4; }",
         "half h = 1; return float4(f(h * 2.0), f(1.0), f(1u), f((fixed)h));",
         {1, 2, 3, 4}},
        {"int f(float2 x) { return 2; } int f(float3 x) { return 3; } int f(float x) { return 1; }",
         "return float4(f(u.xyz), f(u), f(1), f((int2)u));",
         {3, 3, 1, 2}},
        {"float f(float a, float b = u.w); float g() { return f(1); } float f(float a, float b) { "
         "return a + b; }",
         "return float4(g(), f(1, 2), f(f(1)), 0);",
         {8, 3, 15, 0}},
        {"void f(inout int2 a, out float3 b, float c) { a += c; b = a.xyx * 0.5; c = 0; }",
         "float4 v = u + 0.5; f(v.yx, v.zw, v.w); return v;",
         {9, 10, 5, 4.5}},
        {"float lerp(float a, float b, float t) { return -9; } half3 abs(half3 v) { return "
         "abs(v.x); }",
         "return float4(lerp(u.x, u.y, 1), lerp(u.xy, u.zw, 1), abs(-u.xyz).z);",
         {-9, 5, 7, 2}},
        {"",
         "float length = length(u.xx * float2(3, 4)); float sample = 1, line = 2; return length + "
         "sample + line;",
         {13, 13, 13, 13}},
        {"float sum(float v[3]) { float s = 0; for (int i = 0; i < u.y; i++) s += v[i]; return s; "
         "}",
         "half h[3] = {u.yzw}; return sum(h);",
         {15, 15, 15, 15}},
        {"struct A { float x; void add(float d) { x += twice(d); } float twice(float d) { return 2 "
         "* d; } static float one() { return 1; } };"
         "struct B : A { float y; float sum(); }; float B::sum() { add(1); return x + y; } float "
         "get(A a) { return a.x; }",
         "B b = {u.xy}; b.add(u.z); float s = b.sum(); return float4(s, get(b), A::one(), b.y);",
         {17, 14, 1, 3}},
        {"namespace N { static float k = 4; struct S { float v; }; namespace M { float f() { "
         "return k; } } } static float k = 1;",
         "N::S s = (N::S)k; return float4(N::M::f(), N::k, k, s.v);",
         {4, 4, 1, 1}},
    });
}

TEST(Language, AStructIsPassedAsACopyWhoeverElseReachesIt) {
    expectValues({
        {"struct S { float x; }; float f(S a, inout S b) { b.x += 1; return a.x; }",
         "S s = {u.x}; float r = f(s, s); return float4(r, s.x, 0, 0);",
         {2, 3, 0, 0}},
        {"struct S { float x; }; float f(inout S a, inout S b) { a.x = 8; return b.x++; }",
         "S s = {u.x}; float r = f(s, s); return float4(r, s.x, 0, 0);",
         {2, 3, 0, 0}},
        {"struct S { float x; }; float f(inout S a, out float b) { b = 8; return a.x; }",
         "S s = {u.x}; float r = f(s, s.x); return float4(r, s.x, 0, 0);",
         {2, 8, 0, 0}},
        {"struct S { float v[2]; }; float f(S a, float b) { return a.v[0] + b; } "
         "float g(inout S a) { return a.v[0] = 10; }",
         "S s = {u.xy}; float r = f(s, g(s)); return float4(r, s.v[0], 0, 0);",
         {12, 10, 0, 0}},
        {"struct S { float x; }; static S all; float f(inout S a) { a.x = 8; return all.x; }",
         "all.x = u.x; float r = f(all); return float4(r, all.x, 0, 0);",
         {2, 8, 0, 0}},
        {"struct S { float v[2]; }; float f(S a) { a.v[0] = 8; return a.v[u.x - 1]; } "
         "void g(inout S a) { for (int i = 0; i < u.x; i++) a.v[i] += f(a); }",
         "S s = {u.xy}; g(s); return float4(s.v[0], s.v[1], f(s), 0);",
         {5, 6, 6, 0}},
    });
}

TEST(Language, StructsOfOneNameKeepTheirOwnMethods) {
    expectValues({
        {"float f() { struct L { float x; float get() { return 2 * x; } } l = {u.x};"
         "  return l.get(); }"
         "float g() { struct L { float x; float get() { return 3 * x; } } l = {u.y};"
         "  return l.get(); }"
         "struct L { float x; float get() { return 4 * x; } };",
         "L outer = {u.z}; struct L { float x; float get() { return 5 * x; } } inner = {u.w};"
         "return float4(f(), g(), outer.get(), inner.get());",
         {4, 9, 20, 35}},
        {"",
         "struct { float x; float get() { return x; } } a = {u.x};"
         "struct { float x; float get() { return -x; } } b = {u.y};"
         "return float4(a.get(), b.get(), 0, 0);",
         {2, -3, 0, 0}},
    });
}

TEST(Language, Globals) {
    expectValues({
        {"static const float big = 1.#INF;",
         "struct L { float x; float twice() { return 2 * x; } } l = {u.x}; int i = -u.x; return "
         "float4(l.twice(), isinf(big), (i & 0xFFFFFFF0) < 0, 0);",
         {4, 1, 1, 0}},
        {"void grow() { u.xy *= 10; } static float2 first = u.xy;",
         "grow(); return float4(u.xy, first);",
         {20, 30, 2, 3}},
        {"static int n; int next() { return ++n; } static int a = next(), b = next() + a;",
         "bool both = u.x < 0 && next(); float c = true ? 0 : next(); return float4(a, b, n, c);",
         {1, 3, 4, 0}},
        {"float count() { static float n = u.w; return n++; }",
         "float a = count(); return float4(a, count(), 0, 0);",
         {7, 8, 0, 0}},
        {"cbuffer B : register(b0) { row_major float2x2 m : packoffset(c0); }; const float2 k "
         "<string n = \"k\";> = 9;",
         "return float4(m[1], k);",
         {2, 3, 0, 1}},
        {"struct P { float3 v; }; StructuredBuffer<P> b; ByteAddressBuffer r;",
         "uint n = 9, s; b.GetDimensions(n, s); return float4(b[u.x].v.xy, r.Load2(4).y, n) + 1;",
         {1, 1, 1, 1}},
        {"RWStructuredBuffer<float2> b; AppendStructuredBuffer<int> q; RWTexture2D<float> t;",
         "int n = 0; q.Append(++n); t[uint2(0, 0)] = 5; float given = b[n++].x = 7;"
         "return float4(b[1].x, t[uint2(0, 0)], given, n);",
         {0, 0, 7, 2}},
    });
}

TEST(Intrinsics, Arithmetic) {
    expectValues({
        {"",
         "return float4(floor(-u.z / 2), ceil(-u.z / 2), round(u.z / 2), frac(-u.z / 4));",
         {-3, -2, 2, 0.75}},
        {"", "return float4(sign(u.xyz - 3), step(u.y, 3));", {-1, 0, 1, 1}},
        {"",
         "int4 i = u - 4; return float4(min(i.x, i.w), max((uint)i.x, 5) > 5, clamp(i.w, 0, 2), "
         "abs(i.x) / 3);",
         {-2, 1, 2, 0}},
        {"",
         "float n = sqrt(-u.x); return float4(min(n, 1), max(2, n), saturate(n), isnan(n));",
         {1, 2, 0, 1}},
        {"",
         "float i = 1 / (u.x - 2); return float4(isinf(-i), isfinite(i), isfinite(u.x), isnan(i));",
         {1, 0, 1, 0}},
        {"float p(float x, float n) { return pow(x, n); }",
         "return float4(p(-u.x, 5), pow(u.x, -2), pow(u.x * 8, 0.25), pow(u.x, u.y));",
         {-32, 0.25, 2, 8}},
        {"",
         "return float4(log(exp(u.y)), log10(u.x * 50), ldexp(u.y, u.x), rcp(u.z));",
         {3, 2, 12, 0.2}},
        {"",
         "return float4(sinh(u.x), cosh(u.x), tanh(-u.x / 4), tanh(u.x * 100));",
         {std::sinh(2), std::cosh(2), std::tanh(-0.5), 1}},
        {"",
         "float s, c; sincos(u.x, s, c); return float4(s, c, tan(u.y), degrees(radians(u.w)));",
         {std::sin(2), std::cos(2), std::tan(3), 7}},
        {"",
         "int w; float e; float f = modf(-u.w / 2, w); float m = frexp(u.z * 4, e); return "
         "float4(f, w, m, e);",
         {-0.5, -3, 0.625, 5}},
        {"",
         "return float4(smoothstep(1, 5, u.x), lerp(u.x, u.w, 2), mad(u.x, u.y, u.z), fmod(-u.w, "
         "u.z));",
         {0.15625, 12, 11, -2}},
        {"", "return lit(u.x, u.y, 2) + lit(-u.x, u.y, 2) * 10;", {11, 2, 9, 11}},
        {"", "return dst(u, u + 1) + D3DCOLORtoUBYTE4(u > 4);", {256, 12, 5, 263}},
        {"", "return float4(any(u - 2), all(u - 2), all(float2x2(u)), any(0));", {1, 0, 1, 0}},
    });
}

TEST(Intrinsics, VectorsAndMatrices) {
    expectValues({
        {"", "return float4(cross(u, u.wzy), dot(u, u.yx));", {-16, 29, -11, 12}},
        {"",
         "return float4(normalize(float2(u.y, 4)), distance(u.xy, u.zw), length(-u.x));",
         {0.6, 0.8, 5, 2}},
        {"",
         "return float4(reflect(u.xy, float2(0, 1)), faceforward(u.xy, u.zw, u.xy));",
         {2, -3, -2, -3}},
        {"",
         "float2 i = float2(u.y, -4) / 5, n = {0, 1}; return float4(refract(i, n, 4 / 3.), "
         "refract(i, n, 2));",
         {0.8, -0.6, 0, 0}},
        {"",
         "float2x3 m = {u, 1, 0}; return float4(mul(m, u), mul(u.xy, m).xz);",
         {38, 17, 25, 10}},
        {"", "float2x3 m = {u, 1, 0}; return (float4)mul(m, transpose(m));", {38, 17, 17, 50}},
        {"", "return float4(mul(2, u.xy), mul(u, u), determinant(float2x2(u)));", {4, 6, 87, -1}},
        {"",
         "return determinant(float4x4(0, u.yzw, u.x, 0, 0, 0, 0, 0, u.zw, 0, 0, 1, u.x));",
         {-18, -18, -18, -18}},
    });
}

TEST(Intrinsics, Bits) {
    expectValues({
        {"",
         "uint n = u.z * 8; return float4(countbits(n), firstbitlow(n), firstbithigh(n), "
         "reversebits(n) >> 24);",
         {2, 3, 5, 20}},
        {"",
         "int n = u.x - 2; return float4(firstbitlow(n), firstbithigh(n), firstbithigh(n - 1), "
         "firstbithigh(n - 9));",
         {-1, -1, -1, 3}},
        {"",
         "return float4(asuint(u.x) >> 23, asint(-u.x) < 0, asfloat(asuint(u.x) + 0x400000), "
         "asfloat(u.y));",
         {128, 1, 3, 3}},
        {"",
         "return f32tof16(u.x * float4(0.5, -1, 1e9, exp2(-24)));",
         {0x3C00, 0xC000, 0x7BFF, 2}},
        {"",
         "uint z = u.x - 2; float4 f = f16tof32(z + uint4(0x3E00, 0xC400, 3, 0x7C00));"
         "return float4(f.xy, f.z * exp2(24), isinf(f.w));",
         {1.5, -4, 3, 1}},
    });
}

TEST(Intrinsics, InverseTrigonometry) {
    for (int step = -15; step <= 16; ++step) {
        const double angle = step * std::numbers::pi / 16.01;
        const double x = step / 16.0;
        const std::string body = fmt::format(
            "return float4(asin({0}), acos({0}), atan({0} * u.w), atan2({1} * u.x, {2} * u.x));", x,
            std::sin(angle), std::cos(angle));
        expectValues({{"", body, {std::asin(x), std::acos(x), std::atan(x * 7), angle}}});
    }
}

}  // namespace
}  // namespace shadekiln::test
