// One toon shader for every use. A material chooses its features with values, not with keywords.
Shader "Bench/Toon" {
    Properties {
        [Header(Colour)]
        _MainTex ("Texture", 2D) = "white" {}
        _Color ("Tint", Color) = (1, 1, 1, 1)
        _Masks ("Detail (R), height (G) and occlusion (B)", 2D) = "white" {}
        [Enum(UV, 0, Second UV, 1, World, 2, Polar, 3, Screen, 4)] _MainUv ("Mapping", Float) = 0
        _MainScroll ("Scroll and turn", Vector) = (0, 0, 0, 0)
        _VertexColor ("Vertex colour", Range(0, 1)) = 0
        [ToggleUI] _UseGrading ("Grading", Float) = 0
        _Hue ("Hue", Range(0, 1)) = 0
        _Saturation ("Saturation", Range(0, 2)) = 1
        _Brightness ("Brightness", Range(0, 2)) = 1
        _Gamma ("Gamma", Range(0.1, 4)) = 1
        [ToggleUI] _UseCutout ("Cutout", Float) = 0
        [ToggleUI] _Dither ("Dither", Float) = 0
        _Cutoff ("Cutoff", Range(0, 1)) = 0.5

        [Header(Relief)]
        [ToggleUI] _UseBump ("Normal map", Float) = 0
        [Normal] _BumpMap ("Normals", 2D) = "bump" {}
        _BumpScale ("Strength", Float) = 1
        [ToggleUI] _UseDetail ("Detail", Float) = 0
        [Normal] _DetailBump ("Detail normals", 2D) = "bump" {}
        _DetailScale ("Detail strength", Float) = 1
        [ToggleUI] _UseParallax ("Parallax", Float) = 0
        _ParallaxDepth ("Depth", Range(0, 0.2)) = 0.03
        _ParallaxSteps ("Steps", Range(1, 32)) = 8

        [Header(First decal)]
        [ToggleUI] _UseDecal1 ("Decal", Float) = 0
        _Decal1 ("Picture", 2D) = "black" {}
        _Decal1Color ("Tint", Color) = (1, 1, 1, 1)
        _Decal1Place ("Centre and size", Vector) = (0.5, 0.5, 1, 1)
        _Decal1Angle ("Angle", Range(0, 360)) = 0
        _Decal1Uv ("Mapping", Float) = 0
        _Decal1Blend ("Blending", Float) = 0
        [ToggleUI] _Decal1Tiled ("Tiled", Float) = 0
        _Decal1Glow ("Glow", Float) = 0

        [Header(Second decal)]
        [ToggleUI] _UseDecal2 ("Decal", Float) = 0
        _Decal2 ("Picture", 2D) = "black" {}
        _Decal2Color ("Tint", Color) = (1, 1, 1, 1)
        _Decal2Place ("Centre and size", Vector) = (0.5, 0.5, 1, 1)
        _Decal2Angle ("Angle", Range(0, 360)) = 0
        _Decal2Uv ("Mapping", Float) = 0
        _Decal2Blend ("Blending", Float) = 0
        [ToggleUI] _Decal2Tiled ("Tiled", Float) = 0
        _Decal2Glow ("Glow", Float) = 0

        [Header(Shading)]
        [Enum(Steps, 0, Ramp, 1, Wrapped, 2, Flat, 3)] _ShadeMode ("Mode", Float) = 0
        _ShadeColor1 ("First shade", Color) = (0.75, 0.68, 0.8, 1)
        _ShadeBorder1 ("Border", Range(0, 1)) = 0.5
        _ShadeBlur1 ("Blur", Range(0, 1)) = 0.05
        _ShadeColor2 ("Second shade", Color) = (0.5, 0.45, 0.65, 0)
        _ShadeBorder2 ("Border", Range(0, 1)) = 0.3
        _ShadeBlur2 ("Blur", Range(0, 1)) = 0.05
        _BorderColor ("Colour of the border", Color) = (1, 0.3, 0.2, 0)
        _Ramp ("Ramp", 2D) = "white" {}
        _RampRow ("Row of the ramp", Range(0, 1)) = 0.5
        _Wrap ("Wrap", Range(0, 1)) = 0.5
        [ToggleUI] _UseOcclusion ("Occlusion", Float) = 0
        _OcclusionStrength ("Strength", Range(0, 1)) = 1
        _ReceiveShadows ("Shadows", Range(0, 1)) = 1
        _LightMinimum ("Least light", Range(0, 1)) = 0.05
        _LightMaximum ("Most light", Range(0, 4)) = 1
        _LightGrey ("Grey light", Range(0, 1)) = 0
        _AddedLights ("Further lights", Range(0, 1)) = 1

        [Header(Highlights)]
        [Enum(None, 0, Toon, 1, Rough, 2, Hair, 3)] _SpecularMode ("Mode", Float) = 0
        _SpecularTint ("Tint", Color) = (1, 1, 1, 1)
        _Smoothness ("Smoothness", Range(0, 1)) = 0.6
        _SpecularBlur ("Blur", Range(0, 1)) = 0.05
        _StrandMap ("Strands", 2D) = "gray" {}
        _StrandShift ("Shift of the strands", Float) = 0.3
        [ToggleUI] _UseReflection ("Reflection", Float) = 0
        _Cube ("Surroundings", Cube) = "" {}
        [ToggleUI] _UseProbe ("Use the probe", Float) = 0
        _Metallic ("Metallic", Range(0, 1)) = 0
        _Reflectance ("Reflectance", Range(0, 1)) = 0.04

        [Header(Matcaps)]
        [ToggleUI] _UseMatcap1 ("First matcap", Float) = 0
        _Matcap1 ("Picture", 2D) = "black" {}
        _Matcap1Color ("Tint", Color) = (1, 1, 1, 1)
        _Matcap1Blend ("Blending", Float) = 1
        _Matcap1Bump ("Follows the relief", Range(0, 1)) = 1
        _Matcap1Lit ("Follows the light", Range(0, 1)) = 1
        [ToggleUI] _UseMatcap2 ("Second matcap", Float) = 0
        _Matcap2 ("Picture", 2D) = "black" {}
        _Matcap2Color ("Tint", Color) = (1, 1, 1, 1)
        _Matcap2Blend ("Blending", Float) = 1
        _Matcap2Bump ("Follows the relief", Range(0, 1)) = 1
        _Matcap2Lit ("Follows the light", Range(0, 1)) = 1
        [ToggleUI] _MatcapPerspective ("Correct for perspective", Float) = 1

        [Header(Rim)]
        [ToggleUI] _UseRim ("Rim light", Float) = 0
        _RimColor ("Colour", Color) = (1, 1, 1, 0.5)
        _RimBorder ("Border", Range(0, 1)) = 0.5
        _RimBlur ("Blur", Range(0, 1)) = 0.2
        _RimPower ("Power", Range(0.1, 10)) = 2
        _RimTowardsLight ("Towards the light", Range(0, 1)) = 0
        _RimBlend ("Blending", Float) = 1
        [ToggleUI] _UseBacklight ("Backlight", Float) = 0
        _BacklightColor ("Colour", Color) = (1, 0.4, 0.3, 1)
        _BacklightPower ("Power", Range(1, 16)) = 4
        _BacklightBend ("Bend", Range(0, 1)) = 0.4

        [Header(Emission)]
        [ToggleUI] _UseEmission ("Emission", Float) = 0
        _EmissionMap ("Picture", 2D) = "white" {}
        [HDR] _EmissionColor ("Colour", Color) = (1, 1, 1, 1)
        _EmissionUv ("Mapping", Float) = 0
        _EmissionScroll ("Scroll and turn", Vector) = (0, 0, 0, 0)
        _EmissionHue ("Hue cycles a second", Float) = 0
        _EmissionBlink ("Blinking: depth and speed", Vector) = (0, 1, 0, 0)
        [ToggleUI] _EmissionInDark ("Only in the dark", Float) = 0
        [ToggleUI] _UseGlitter ("Glitter", Float) = 0
        [HDR] _GlitterColor ("Colour", Color) = (1, 1, 1, 1)
        _GlitterDensity ("Density", Float) = 200
        _GlitterSize ("Size", Range(0, 1)) = 0.3
        _GlitterSpeed ("Speed", Float) = 1

        [Header(Dissolving)]
        [Enum(None, 0, Noise, 1, Plane, 2, Point, 3)] _DissolveMode ("Mode", Float) = 0
        _DissolveNoise ("Noise", 2D) = "gray" {}
        _DissolveAmount ("Amount", Float) = 0
        _DissolvePlace ("Direction or point", Vector) = (0, 1, 0, 0)
        _DissolveEdge ("Width of the edge", Float) = 0.05
        [HDR] _DissolveColor ("Colour of the edge", Color) = (1, 0.5, 0.1, 1)
        [ToggleUI] _UseDistanceFade ("Fade near the camera", Float) = 0
        _FadeColor ("Colour", Color) = (0, 0, 0, 1)
        _FadeRange ("From and to", Vector) = (0.1, 0.5, 0, 0)

        [Header(Vertices)]
        [ToggleUI] _UseSway ("Sway", Float) = 0
        _Sway ("Direction and speed", Vector) = (0.02, 0, 0, 2)
        _Inflate ("Inflate", Float) = 0
        _Snap ("Snap to a grid of", Float) = 0

        [Header(Outline)]
        _OutlineWidth ("Width", Range(0, 0.1)) = 0.01
        _OutlineColor ("Colour", Color) = (0.1, 0.05, 0.1, 1)
        [ToggleUI] _OutlineFixed ("The same width at any distance", Float) = 0
        [ToggleUI] _UseOutlineMask ("Mask", Float) = 0
        _OutlineMask ("Widths", 2D) = "white" {}
        _OutlineTextured ("Takes the texture", Range(0, 1)) = 0
        _OutlineLit ("Follows the light", Range(0, 1)) = 1

        [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Culling", Float) = 2
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        CGINCLUDE
        #pragma target 3.5
        ENDCG

        Pass {
            Name "Base"
            Tags { "LightMode" = "ForwardBase" }
            Cull [_Cull]

            CGPROGRAM
            #pragma vertex litVertex
            #pragma fragment litFragment
            #pragma multi_compile_fwdbase
            #pragma multi_compile_fog
            #include "Passes.cginc"
            ENDCG
        }
        Pass {
            Name "Outline"
            Tags { "LightMode" = "ForwardBase" }
            Cull Front

            CGPROGRAM
            #pragma vertex outlineVertex
            #pragma fragment outlineFragment
            #pragma multi_compile_fwdbase
            #pragma multi_compile_fog
            #include "Passes.cginc"
            ENDCG
        }
        Pass {
            Name "Add"
            Tags { "LightMode" = "ForwardAdd" }
            Cull [_Cull]
            Blend One One
            ZWrite Off

            CGPROGRAM
            #pragma vertex litVertex
            #pragma fragment litFragment
            #pragma multi_compile_fwdadd_fullshadows
            #pragma multi_compile_fog
            #define ADDED_LIGHT
            #include "Passes.cginc"
            ENDCG
        }
        Pass {
            Name "Shadow"
            Tags { "LightMode" = "ShadowCaster" }
            Cull [_Cull]

            CGPROGRAM
            #pragma vertex shadowVertex
            #pragma fragment shadowFragment
            #pragma multi_compile_shadowcaster
            #include "Passes.cginc"
            ENDCG
        }
    }
}
