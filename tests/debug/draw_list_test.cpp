#include <gmock/gmock.h>

#include "tests/debug/debugging.h"

namespace shadekiln::test {
namespace {

using render::Purpose;
using testing::Contains;
using testing::ElementsAre;

TEST_P(Debugging, ShowsATargetAsItIsAfterEachDraw) {
    writeShader("glass.shader", "float4 frag(v2f i) : SV_Target { return float4(0, 0, 1, 0.25); }",
                "Blend SrcAlpha OneMinusSrcAlpha ZWrite Off ZTest Less Cull Off ColorMask RGB",
                R"(Tags { "Queue" = "Transparent" })");
    for (const int samples : {1, 4}) {
        const scene::Scene& scene = load(fmt::format(
            R"(materials: {{wall: {}, glass: {{shader: glass.shader}}}}, antiAliasing: {},
            objects: [{}, {{name: pane, mesh: quad, position: [0, 0.5, -1], scale: [2, 1, 1], material: glass}}])",
            unlit(Vec3(1, 0, 0)), samples, kWall));
        const auto blended = [](Vec3 p) { return p.y > 0 ? Vec3(0.75f, 0, 0.25f) : Vec3(1, 0, 0); };
        const debug::DrawList first = valueOf(debug::listDraws(subject(), scene, {0}));
        EXPECT_TRUE(shows(first.attachments.at(0), Vec3(1, 0, 0)));
        EXPECT_TRUE(shows(valueOf(renderer().picture()), blended));

        const debug::DrawList list = valueOf(debug::listDraws(subject(), scene, {1}));
        EXPECT_TRUE(shows(list.attachments.at(0), blended));
        ASSERT_EQ(list.attachments.size(), samples == 1 ? 2U : 1U);
        // The wall is 5 away, between planes at 1 and 11, and the pane writes no depth.
        if (samples == 1) EXPECT_TRUE(shows(list.attachments[1], Vec3(0.6f, 0, 0)));

        ASSERT_EQ(list.groups.size(), 1U);
        EXPECT_EQ(list.groups[0].camera, "front");
        ASSERT_EQ(list.draws.size(), 2U);
        EXPECT_EQ(list.draws[1].object, "pane");
        EXPECT_EQ(list.draws[1].triangleCount, 2U);
        EXPECT_THAT(list.draws[1].state,
                    ElementsAre("Cull Off", "ZTest Less", "ZWrite Off",
                                "Blend SrcAlpha OneMinusSrcAlpha", "ColorMask RGB"));
    }
}

TEST_P(Debugging, ListsTheDrawsOfShadowsAndRenderTextures) {
    writeMatte("wall.shader");
    const scene::Scene& scene = load(fmt::format(
        R"(materials: {{wall: {{shader: wall.shader}}}}, lights: [{{name: sun, type: directional, shadows: hard}}],
        textures: {{unread: {{renderTexture: 8}}}},
        cameras: [{}, {{name: side, position: [0, 0, 9], target: unread, background: [0, 1, 0]}}])",
        kFrontCamera));
    const debug::DrawList list = valueOf(debug::listDraws(subject(), scene, {}));
    std::vector<Purpose> purposes(list.groups.size());
    std::ranges::transform(list.groups, purposes.begin(), &debug::DrawGroup::purpose);
    ASSERT_THAT(purposes, ElementsAre(Purpose::ShadowMap, Purpose::Depth, Purpose::ScreenShadows,
                                      Purpose::View));
    EXPECT_EQ(list.groups[0].light, "sun");
    EXPECT_THAT(list.groups[1].names, ElementsAre("_CameraDepthTexture"));

    const debug::ListedDraw& lit = list.draws.back();
    ASSERT_EQ(lit.reads.size(), 1U);
    EXPECT_EQ(lit.reads[0].name, "_ShadowMapTexture");
    EXPECT_TRUE(shows(list.targets.at(lit.reads[0].target).picture, Vec3(1)));
    EXPECT_THAT(lit.keywords, Contains("SHADOWS_SCREEN"));
    EXPECT_THAT(list.targets.back().names, ElementsAre("unread"));
    EXPECT_TRUE(shows(list.targets.back().picture, Vec3(0, 1, 0)));
}

TEST_P(Debugging, KeepsEachGrabAsItWasRead) {
    writeShader("wall.shader",
                "sampler2D _GrabTexture;"
                "float4 frag(v2f i) : SV_Target { return tex2D(_GrabTexture, i.uv) + 0.25; }",
                "ZWrite Off", "GrabPass {}");
    const scene::Scene& scene = load(fmt::format("{}, objects: [{}, {}]", kOneWall, kWall,
                                                 "{mesh: quad, scale: 2, material: wall}"));
    const debug::DrawList list = valueOf(debug::listDraws(subject(), scene, {}));
    ASSERT_EQ(list.targets.size(), 2U);
    for (size_t i = 0; i < 2; ++i) {
        EXPECT_EQ(list.draws.at(i).reads.at(0).target, i);
        EXPECT_TRUE(shows(list.targets[i].picture, Vec3(0.25f * static_cast<float>(i))));
    }
}

TEST_P(Debugging, FollowsDeferredShadingAndEffects) {
    writeSurface("wall.shader", "Standard",
                 "struct Input { float3 worldPos; };"
                 "void surf(Input i, inout SurfaceOutputStandard o) { o.Albedo = "
                 "float3(i.worldPos.y > 0, 0, 0); }");
    writeShader("invert.shader",
                "float4 frag(v2f i) : SV_Target { return 1 - tex2D(_MainTex, i.uv); }",
                "ZTest Always Cull Off");
    const scene::Scene& scene =
        load(fmt::format("{}, cameras: [{{position: [0, 0, -1], fieldOfView: 90, renderingPath: "
                         "deferred, effects: [invert.shader]}}]",
                         kOneWall));
    const image::Image plain = draw();
    const debug::DrawList list = valueOf(debug::listDraws(subject(), scene, {0}));
    EXPECT_EQ(valueOf(renderer().picture()), plain);
    EXPECT_EQ(list.groups.front().role, debug::DrawGroup::Role::GBuffer);
    ASSERT_EQ(list.attachments.size(), 5U);
    EXPECT_GT(colorAt(list.attachments[0], {0, 0.5f}).r, 0.7f);
    EXPECT_EQ(colorAt(list.attachments[0], {0, -0.5f}).r, 0);
    EXPECT_EQ(list.groups.back().role, debug::DrawGroup::Role::Effect);
    EXPECT_EQ(list.draws.back().reads.at(0).name, "_MainTex");
}

}  // namespace
}  // namespace shadekiln::test
