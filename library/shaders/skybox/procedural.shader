// A clear sky by single scattering, after O'Neil's "Accurate Atmospheric Scattering" (GPU Gems 2).
// The planet has radius 1. Colours are worked out per vertex, and the sun's disc per pixel.
Shader "Skybox/Procedural" {
    Properties {
        [KeywordEnum(None, Simple, High Quality)] _SunDisk ("Sun disc", Int) = 2
        _SunSize ("Size of the sun", Range(0, 1)) = 0.04
        _SunSizeConvergence ("Sharpness of the sun", Range(1, 10)) = 5
        _AtmosphereThickness ("Amount of air", Range(0, 5)) = 1
        _SkyTint ("Tint", Color) = (0.5, 0.5, 0.5, 1)
        _GroundColor ("Ground colour", Color) = (0.369, 0.349, 0.341, 1)
        _Exposure ("Exposure", Range(0, 8)) = 1.3
    }
    SubShader {
        Tags { "RenderType" = "Background" "Queue" = "Background" "PreviewType" = "Skybox" }
        ZWrite Off
        Cull Off
        Pass {
            CGPROGRAM
            #pragma vertex Scatter
            #pragma fragment Shade
            #pragma multi_compile_local _SUNDISK_NONE _SUNDISK_SIMPLE _SUNDISK_HIGH_QUALITY
            #include "UnityCG.cginc"
            #include "UnityLightingCommon.cginc"

            half3 _SkyTint, _GroundColor;
            half _SunSize, _SunSizeConvergence, _AtmosphereThickness, _Exposure;

            static const float kAirHeight = 0.025;
            static const float kScaleHeight = 0.25;  // As a share of kAirHeight.
            static const float kEyeHeight = 0.0001;
            static const float3 kEye = float3(0, 1 + kEyeHeight, 0);
            static const float kSunPower = 20;
            static const float kMie = 0.001;
            static const float kHorizonBand = 0.02;

            struct Varyings {
                float4 pos : SV_POSITION;
                float3 ray : TEXCOORD0;
                half3 sky : TEXCOORD1;
                half3 ground : TEXCOORD2;
                half3 sun : TEXCOORD3;
            };

            // The tint moves the wavelength that stands for each channel.
            float3 RayleighCoefficients() {
                float3 tint = IsGammaSpace() ? _SkyTint : pow(_SkyTint, 1 / 2.2);
                float3 wavelength = float3(0.65, 0.57, 0.475) + 0.15 * (1 - 2 * tint);
                return 0.0025 * pow(_AtmosphereThickness, 2.5) / pow(wavelength, 4);
            }

            float Density(float radius) { return exp((1 - radius) / (kAirHeight * kScaleHeight)); }

            // O'Neil's fit for the air between the ground and space, by the cosine from the zenith.
            float AirMass(float cosine) {
                float x = 1 - cosine;
                return kScaleHeight * exp((((5.25 * x - 6.8) * x + 3.83) * x + 0.459) * x - 0.00287);
            }

            float3 Transmittance(float air, float3 rayleigh) { return exp(-4 * UNITY_PI * clamp(air, 0, 50) * (rayleigh + kMie)); }

            // The sunlight that reaches the eye by way of the air along a rising ray, from two samples.
            float3 GatherSky(float3 ray, float3 rayleigh) {
                float stride = 0.5 * (sqrt(ray.y * ray.y + kAirHeight * (2 + kAirHeight)) - ray.y);
                float airFromEye = Density(kEye.y) * AirMass(ray.y);
                float3 total = 0;
                UNITY_UNROLL for (int i = 0; i < 2; ++i) {
                    float3 place = kEye + ray * (stride * (i + 0.5));
                    float radius = length(place), density = Density(radius);
                    float3 zenith = place / radius;
                    float air = airFromEye + density * (AirMass(dot(zenith, _WorldSpaceLightPos0.xyz)) - AirMass(dot(zenith, ray)));
                    total += density * Transmittance(air, rayleigh);
                }
                return total * (stride / kAirHeight);
            }

            // The same for a falling ray, from one sample. `surviving` is the sunlight left at the ground.
            float3 GatherHaze(float3 ray, float3 rayleigh, out float3 surviving) {
                float reach = kEyeHeight / max(-ray.y, 0.001);
                float3 landing = kEye + ray * reach;
                float density = Density(length(kEye + ray * (0.25 * reach)));
                float towardEye = AirMass(-dot(landing, ray)), towardSun = AirMass(dot(landing, _WorldSpaceLightPos0.xyz));
                surviving = Transmittance(density * (towardSun + towardEye) - exp(-kEyeHeight / kScaleHeight) * towardEye, rayleigh);
                return surviving * (density * 0.5 * reach / kAirHeight);
            }

            Varyings Scatter(float4 vertex : POSITION) {
                float3 ray = UnityObjectToWorldDir(vertex.xyz), rayleigh = RayleighCoefficients();
                float3 scattered, direct;
                if (ray.y < 0) {
                    scattered = GatherHaze(ray, rayleigh, direct) * (kSunPower * (rayleigh + kMie));
                } else {
                    float3 gathered = kSunPower * GatherSky(ray, rayleigh);
                    scattered = gathered * rayleigh;
                    direct = gathered * kMie;
                }
                float sunCosine = dot(ray, _WorldSpaceLightPos0.xyz);
                half3 sunTint = _LightColor0.rgb / clamp(length(_LightColor0.rgb), 0.25, 1);

                Varyings result;
                result.pos = UnityObjectToClipPos(vertex);
                result.ray = ray;
                result.sky = scattered * (0.75 * (1 + sunCosine * sunCosine) * _Exposure);
                result.ground = (scattered + direct * (IsGammaSpace() ? _GroundColor * _GroundColor : _GroundColor)) * _Exposure;
            #ifdef _SUNDISK_SIMPLE
                result.sun = sunTint * 27 * saturate(400 * kSunPower * direct);
            #else
                result.sun = sunTint * 15 * saturate(direct);
            #endif
                return result;
            }

            half SunDisc(float3 ray) {
            #ifdef _SUNDISK_NONE
                return 0;
            #elif defined(_SUNDISK_SIMPLE)
                half inside = 1 - smoothstep(0, _SunSize, distance(ray, _WorldSpaceLightPos0.xyz));
                return inside * inside;
            #else
                // The Cornette-Shanks phase function, with the sun's size in its exponent.
                const float g = 0.99;
                float cosine = pow(saturate(dot(ray, _WorldSpaceLightPos0.xyz)), _SunSizeConvergence);
                float spread = pow(1 + g * g - 2 * g * cosine, 10 * pow(_SunSize, 0.65));
                return (1 + cosine * cosine) * (1.5 * (1 - g * g) / (2 + g * g)) / max(spread, 1e-4);
            #endif
            }

            half4 Shade(Varyings pixel) : SV_Target {
            #ifdef _SUNDISK_HIGH_QUALITY
                pixel.ray = normalize(pixel.ray);
            #endif
                half3 color = lerp(pixel.sky, pixel.ground, saturate(-pixel.ray.y / kHorizonBand));
                if (pixel.ray.y > 0) color += pixel.sun * SunDisc(pixel.ray);
                return half4(IsGammaSpace() ? sqrt(color) : color, 1);
            }
            ENDCG
        }
    }
}
