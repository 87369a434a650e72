// The entry points of the Standard shader's forward passes.
#ifndef UNITY_STANDARD_CORE_FORWARD_INCLUDED
#define UNITY_STANDARD_CORE_FORWARD_INCLUDED

#ifdef UNITY_NO_FULL_STANDARD_SHADER
#define UNITY_STANDARD_SIMPLE 1
#endif
#include "UnityStandardCore.cginc"

#if UNITY_STANDARD_SIMPLE
#include "UnityStandardCoreForwardSimple.cginc"
VertexOutputBaseSimple vertBase(VertexInput v) { return vertForwardBaseSimple(v); }
half4 fragBase(VertexOutputBaseSimple pixel) : SV_Target { return fragForwardBaseSimple(pixel); }

VertexOutputForwardAddSimple vertAdd(VertexInput v) { return vertForwardAddSimple(v); }
half4 fragAdd(VertexOutputForwardAddSimple pixel) : SV_Target { return fragForwardAddSimple(pixel); }
#else
VertexOutputForwardBase vertBase(VertexInput v) { return vertForwardBase(v); }
half4 fragBase(VertexOutputForwardBase pixel) : SV_Target { return fragForwardBase(pixel); }

VertexOutputForwardAdd vertAdd(VertexInput v) { return vertForwardAdd(v); }
half4 fragAdd(VertexOutputForwardAdd pixel) : SV_Target { return fragForwardAdd(pixel); }
#endif

#endif
