#include <random>

#include "device/reusing_device.h"
#include "fixture.h"

namespace shadekiln::session {
namespace {

/// Its caster reads the time and a global, and its colour two textures that cameras draw.
constexpr std::string_view kSwayShader = R"(Shader "Sway" {
    Properties {
        _Cube ("", Cube) = "" {} _Flat ("", 2D) = "" {} _Tint ("", Float) = 0.2
        [Enum(Off, 0, Back, 2)] _Cull ("", Float) = 2
    }
    CGINCLUDE
    #include "UnityCG.cginc"
    float _Lift;
    float4 swayed(float4 p) { return p + float4(_SinTime.w, _Lift, 0, 0); }
    ENDCG
    SubShader {
        Cull [_Cull]
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            samplerCUBE _Cube; sampler2D _Flat; float _Tint;
            float4 vert(float4 p : POSITION, out float3 at : TEXCOORD0) : SV_POSITION {
                at = p.xyz;
                return UnityObjectToClipPos(swayed(p));
            }
            float4 frag(float3 at : TEXCOORD0) : SV_Target {
                return _Tint * (texCUBElod(_Cube, float4(at, 1)) + tex2D(_Flat, at.xy) +
                                UNITY_SAMPLE_TEXCUBE(unity_SpecCube0, at));
            }
            ENDCG
        }
        Pass {
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(swayed(p)); }
            float4 frag() : SV_Target { return 0; }
            ENDCG
        }
    }
})";

constexpr std::string_view kPlainShader = R"(Shader "Plain" {
    Properties { _Color ("", Color) = (1, 1, 1, 1) }
    SubShader {
        CGPROGRAM
        #pragma surface surf Lambert fullforwardshadows addshadow
        float3 _Color;
        struct Input { float3 worldPos; };
        void surf(Input i, inout SurfaceOutput o) { o.Albedo = _Color; }
        ENDCG
    }
})";

constexpr std::string_view kShadowedScene = R"(
skybox: none
antiAliasing: 4
shadows: {distance: 12, cascades: 2, resolution: 32}
textures: {live: {renderCube: 8, mipmaps: true}, flat: {renderTexture: 8}}
materials:
  sway: {shader: Sway.shader, properties: {_Cube: live, _Flat: flat}}
  plain: {shader: Plain.shader}
objects:
  - {mesh: cube, layer: 1, material: sway, position: [0, 1, 0]}
  - {mesh: cube, material: plain, position: [2, 0.5, 1]}
  - {mesh: cube, material: plain, position: [0, -0.5, 0], scale: [9, 1, 9]}
lights:
  - {shadows: hard, intensity: 0.4}
  - {type: spot, position: [0, 4, 0], rotation: [90, 0, 0], spotAngle: 90, shadows: hard}
cameras:
  - {position: [0, 3, -5], lookAt: [0, 0, 0]}
  - {target: live, position: [0, 1, 0], cullingMask: [0]}
  - {target: flat, position: [3, 2, -3], lookAt: [0, 0, 0], cullingMask: [0]}
reflectionProbes: [{position: [0, 2, 0], resolution: 16, cullingMask: [0]}]
)";

/// Counts the passes that reach a device.
class CountingDevice final : public device::Device {
public:
    explicit CountingDevice(int& passes) : passes_(passes) {}

    std::string name() const override { return device_->name(); }
    std::unique_ptr<device::Shader> createShader(
        std::shared_ptr<const ir::Program> program) override {
        return device_->createShader(std::move(program));
    }
    std::unique_ptr<device::Geometry> createGeometry(const device::GeometryData& data) override {
        return device_->createGeometry(data);
    }
    std::unique_ptr<device::Texture> createTexture(const image::TextureData& data) override {
        return device_->createTexture(data);
    }
    std::unique_ptr<device::Texture> createTarget(const device::TextureInfo& info) override {
        return device_->createTarget(info);
    }
    void submit(const device::Pass& pass) override {
        ++passes_;
        device_->submit(pass);
    }
    void copy(device::Surface from, device::Surface to) override { device_->copy(from, to); }
    void generateMipmaps(device::Texture& target) override { device_->generateMipmaps(target); }
    Status finish() override { return device_->finish(); }
    Result<image::Image> read(device::Surface surface) override { return device_->read(surface); }

private:
    std::shared_ptr<device::Device> device_ = *openDevice({});
    int& passes_;
};

template <typename Item, typename Edit>
void changeAny(scene::Scene& scene, std::mt19937& random, const Edit& edit) {
    const auto& items = scene.all<Item>();
    ASSERT_TRUE(scene.change(std::next(items.begin(), random() % items.size())->id, edit));
}

/// The same seed gives the same change in two equal scenes.
void changeAtRandom(scene::Scene& scene, uint32_t seed) {
    std::mt19937 random(seed);
    const bool isOn = random() % 2 == 0;
    const float amount = isOn ? 0.25f : 0.5f;
    switch (random() % 12) {
        case 0: return scene.advance(amount);
        case 1: return scene.setGlobals({.values = {{"_Lift", scene::Numbers{Vec4(amount)}}}});
        case 2: return scene.requestBake();
        case 3:
        case 4:
            return changeAny<scene::Node>(
                scene, random, [&](auto& node) { node.local.position.x += amount - 0.375f; });
        case 5:
            return changeAny<scene::Material>(scene, random, [&](auto& material) {
                material.properties["_Tint"] = material.properties["_Color"] =
                    scene::Numbers{Vec4(amount)};
            });
        case 6:
            return changeAny<scene::Material>(scene, random, [&](auto& material) {
                material.properties["_Cull"] = scene::Numbers{Vec4(isOn ? 2 : 1)};
            });
        case 7:
            return changeAny<scene::Light>(scene, random,
                                           [&](auto& light) { light.intensity = amount; });
        case 8:
            return changeAny<scene::Camera>(scene, random, [&](auto& camera) {
                camera.cullingMask = isOn || !camera.target ? 3 : 1;
                camera.clearFlags =
                    random() % 3 == 0 ? scene::ClearFlags::Depth : scene::ClearFlags::Color;
            });
        case 9:
            return changeAny<scene::Camera>(scene, random, [&](auto& camera) {
                camera.facesPerFrame = isOn ? 6 : 2;
                camera.hdr = random() % 2 == 0 ? scene::Hdr::On : scene::Hdr::Off;
            });
        case 10:
            return changeAny<scene::ReflectionProbe>(scene, random,
                                                     [&](auto& probe) { probe.everyFrame = isOn; });
        default: return;
    }
}

class Reuse : public SessionTest {
protected:
    Reuse() {
        folder_.write("Sway.shader", kSwayShader);
        folder_.write("Plain.shader", kPlainShader);
        folder_.write("scene.yaml", kShadowedScene);
    }
};

TEST_F(Reuse, GivesTheBytesOfDrawingEverything) {
    const auto reusing = open("scene.yaml", {.reusesResults = true});
    const auto plain = open("scene.yaml");
    ASSERT_EQ(toString(diagnostics_), "");
    image::Image last;
    int changedPictures = 0;
    for (uint32_t seed = 0; seed < 80; ++seed) {
        changeAtRandom(reusing->scene(), seed);
        changeAtRandom(plain->scene(), seed);
        const image::Image picture = draw(*plain);
        ASSERT_TRUE(draw(*reusing) == picture) << seed;
        changedPictures += std::exchange(last, picture) == picture ? 0 : 1;
    }
    EXPECT_GT(changedPictures, 30);
}

TEST_F(Reuse, DrawsOnlyWhatAChangeReaches) {
    int passes = 0;
    Session session({.size = glm::ivec2(16)}, diagnostics_,
                    device::makeReusingDevice(std::make_unique<CountingDevice>(passes)));
    ASSERT_TRUE(session.load(folder_.path() / "scene.yaml"));
    const auto countPasses = [&] {
        passes = 0;
        draw(session);
        return passes;
    };
    EXPECT_GT(countPasses(), 30);
    countPasses();
    EXPECT_EQ(countPasses(), 0);

    const scene::MaterialId sway = session.scene().objects().begin()->materials.front();
    ASSERT_TRUE(session.scene().change(sway, [](scene::Material& material) {
        material.properties["_Tint"] = scene::Numbers{Vec4(1)};
    }));
    EXPECT_EQ(countPasses(), 1) << "the picture";

    session.scene().advance(1);
    EXPECT_EQ(countPasses(), 5) << "also its depth, two shadow maps and the screen's shadows";
}

}  // namespace
}  // namespace shadekiln::session
