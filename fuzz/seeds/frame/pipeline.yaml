skybox: none
antiAliasing: 4
fog: {start: 1, end: 9}
shadows: {distance: 20, cascades: 2, resolution: 32}
globals: {_A: [[1, 0], [0, 2], [3]]}
textures:
  ramp: {file: a.png, wrap: [repeat, mirror], filter: trilinear, anisotropy: 2, mipBias: 1}
  fog: {volume: [a.png, a.png]}
  mirror: {renderTexture: [16, 8], format: half, mipmaps: true, antiAliasing: 4}
  live: {renderCube: 4}
materials:
  one: {shader: A, properties: {_V: [1, 2, 3, 4], _MainTex: {texture: ramp, tiling: [2, 2]}, _Volume: fog}}
  two: {shader: A, queue: 3000, properties: {_MainTex: mirror, _Cube: live}}
objects:
  - {name: Floor, mesh: quad, material: one, rotation: [80, 0, 0], scale: [9, 9, 1], spin: [0, 9, 0]}
  - {parent: Floor, mesh: cube, material: two, position: [0, 0, -1], scale: 0.2, lod: {size: 2, atLeast: 0.01}}
lights:
  - {shadows: soft, bias: 0.1, normalBias: 0.4, intensity: 1, rotation: [50, 30, 0]}
  - {type: spot, spotAngle: 40, range: 5, position: [0, 3, 1], lookAt: [0, 0, 0], cookie: a.png}
  - {type: point, range: 8, importance: notImportant}
cameras:
  - {target: live, faceMask: 3, position: [0, 1, 0]}
  - {target: mirror, orthographicSize: 3, viewport: [0, 0.1, 1, 0.5]}
  - {position: [0, 2, -5], fieldOfView: 40, near: 0.1, far: 50, effects: [{material: one, pass: 1}]}
reflectionProbes:
  - {resolution: 16, boxSize: [9, 9, 9], boxProjection: true, near: 0.3, far: 9}

Shader "A" {
    Properties { _MainTex ("", 2D) = "white" {} _Cube ("", Cube) = "" {} _Volume ("", 3D) = "" {} _V ("", Vector) = (1, 2, 3, 4) }
    CGINCLUDE
    sampler2D _MainTex, _GrabTexture, _CameraDepthTexture, _ShadowMapTexture, _LightTexture0;
    samplerCUBE _Cube; sampler3D _Volume; float4 _V, _MainTex_ST, _A[3];
    struct V { float4 p : SV_POSITION; float4 t : TEXCOORD0; };
    V vert(float4 p : POSITION, float4 t : TEXCOORD0, uint id : SV_VertexID) {
        V v = {UnityObjectToClipPos(p + 0.1 * _A[id % 3]), t * _MainTex_ST + 0.5 * tex2Dlod(_MainTex, t)};
        return v;
    }
    float4 frag(V v) : SV_Target {
        float4 c = tex2D(_MainTex, v.t.xy * 2) + texCUBEbias(_Cube, v.t - 0.5) + tex3D(_Volume, v.t.xyz / _V.x);
        c += tex2Dproj(_GrabTexture, v.p / 16) + tex2Dgrad(_CameraDepthTexture, v.t.xy, _V.xy, _V.zw);
        c += tex2D(_ShadowMapTexture, v.t.zw) * tex2D(_LightTexture0, v.p.xy) + UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, _V.xyz, _V.w);
        for (int i = 0; i < 3 && c.x < _V.w; ++i) c += _A[i + (int)c.y] / (i % (int)_V.y);
        clip(c.w - 0.1);
        return c / 5;
    }
    ENDCG
    SubShader {
        GrabPass {}
        Pass { Tags { "LightMode" = "ForwardBase" } Offset 1, 1 AlphaToMask On Stencil { Ref 1 Pass IncrWrap }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            ENDCG
        }
        Pass { Tags { "LightMode" = "ForwardAdd" } Blend One One Color (0.1, 0, 0, 1) }
        Pass { Tags { "LightMode" = "ShadowCaster" } Cull Off }
    }
}
