{base: a.unity, shadows: {resolution: 32}}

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

%YAML 1.1
--- !u!104 &20
RenderSettings: {m_Fog: 1, m_FogMode: 2, m_FogDensity: 0.1, m_AmbientMode: 1, m_ReflectionIntensity: 1}
--- !u!1 &1
GameObject: {m_Name: Eye, m_Layer: 0, m_IsActive: 1}
--- !u!4 &2
Transform: {m_GameObject: {fileID: 1}, m_LocalPosition: {x: 0, y: 1, z: -3}, m_LocalRotation: {x: 0.1, y: 0, z: 0, w: 1}}
--- !u!20 &3
Camera:
  m_GameObject: {fileID: 1}
  m_ClearFlags: 2
  m_NormalizedViewPortRect: {x: 0, y: 0, width: 1, height: 1}
  near clip plane: 0.3
  far clip plane: 50
  field of view: 60
  orthographic: 0
  orthographic size: 5
  m_RenderingPath: 1
--- !u!108 &4
Light:
  m_GameObject: {fileID: 1}
  m_Type: 1
  m_Intensity: 1
  m_Range: 9
  m_SpotAngle: 30
  m_CookieSize: 10
  m_Shadows: {m_Type: 2, m_Strength: 1, m_Bias: 0.1, m_NormalBias: 0.4, m_NearPlane: 0.2}
--- !u!1 &5
GameObject: {m_Name: Box, m_Layer: 0, m_IsActive: 1}
--- !u!4 &6
Transform: {m_GameObject: {fileID: 5}, m_LocalPosition: {x: 0, y: 0, z: 0}, m_LocalScale: {x: 2, y: 2, z: 2}}
--- !u!33 &7
MeshFilter: {m_GameObject: {fileID: 5}, m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000}}
--- !u!23 &8
MeshRenderer: {m_GameObject: {fileID: 5}, m_CastShadows: 1, m_SortingOrder: 0, m_Materials: [{fileID: 9}]}
--- !u!215 &10
ReflectionProbe: {m_GameObject: {fileID: 5}, m_Mode: 1, m_Resolution: 16, m_BoxSize: {x: 9, y: 9, z: 9}, m_NearClip: 0.3, m_FarClip: 9}
--- !u!21 &9
Material:
  m_Shader: {fileID: 4800000, guid: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
  m_CustomRenderQueue: 2001
  m_SavedProperties:
    m_TexEnvs:
    - _MainTex: {m_Texture: {fileID: 2800000, guid: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb}, m_Scale: {x: 2, y: 2}}
    m_Colors:
    - _V: {r: 1, g: 2, b: 3, a: 4}
