#include "frontend/workbench/forms/controls.h"

#include <gtest/gtest.h>

#include "compiler/shaderlab/compiler.h"
#include "frontend/workbench/view/moving_scale.h"
#include "frontend/workbench/view/orbit.h"
#include "scene/geometry/primitives.h"

namespace shadekiln::workbench {
namespace {

TEST(Controls, FollowTypesAndAttributes) {
    shaderlab::Compiler compiler;
    Diagnostics diagnostics;
    const auto shader = compiler.load("a.shader", R"(Shader "A" { Properties {
        [Header(Main)] [Space(20)] _A ("颜色", Color) = (1, 1, 1, 1)
        [HideInInspector] _Hidden ("", Float) = 0
        [HDR] _B ("", Color) = (1, 1, 1, 1)
        [PowerSlider(2)] _C ("c", Range(0, 100)) = 1
        [IntRange] _D ("d", Range(0, 7)) = 1
        [MaterialToggle] _E ("e", Float) = 0
        [KeywordEnum(None, Add Light)] _F ("f", Float) = 0
        [Enum(One, 1, SrcAlpha, 5)] _G ("g", Int) = 1
        [Enum(UnityEngine.Rendering.CullMode)] _H ("h", Float) = 2
        [Enum(My.Own)] _I ("i", Float) = 2
        [NoScaleOffset] _J ("j", 2D) = "" {}
        _K ("k", Vector) = (0, 0, 0, 0)
    } SubShader { Pass {} } })",
                                      diagnostics);
    const std::vector<Control> controls = controlsOf(*shader);
    using enum Control::Kind;
    std::vector<Control::Kind> kinds(controls.size());
    std::ranges::transform(controls, kinds.begin(), &Control::kind);
    ASSERT_EQ(kinds, (std::vector{Color, Color, Slider, Slider, Toggle, Choice, Choice, Choice,
                                  Number, Texture, Vector}));

    EXPECT_EQ(controls[0].label, "颜色");
    EXPECT_EQ(controls[0].headers, std::vector<std::string>{"Main"});
    EXPECT_EQ(controls[1].label, "_B");
    EXPECT_TRUE(controls[1].isHdr);
    EXPECT_EQ(controls[2].power, 2);
    EXPECT_TRUE(controls[3].isWhole);
    EXPECT_EQ(controls[5].options[1], (Control::Option{"Add Light", 1}));
    EXPECT_EQ(controls[6].options[1], (Control::Option{"SrcAlpha", 5}));
    EXPECT_EQ(controls[7].options[2], (Control::Option{"Back", 2}));
    EXPECT_FALSE(controls[9].hasTiling);
}

TEST(MovingScale, ShrinksOnlyWhereThatHelps) {
    const auto settled = [](double fixed, double forPixels) {
        MovingScale scale;
        scale.follow(3 * (fixed + forPixels));
        for (int frame = 0; frame < 20; ++frame)
            scale.follow(fixed + forPixels * scale.value() * scale.value());
        return scale.value();
    };
    EXPECT_EQ(settled(5, 20), 1);
    EXPECT_EQ(settled(5, 100), 0.5f);
    EXPECT_EQ(settled(500, 100), 1);
}

TEST(Orbit, StartsAtACameraThatIsScaledToNothing) {
    scene::Scene scene;
    ASSERT_TRUE(scene.add(scene::Object{*scene.add(scene::Node{}), scene::primitive("sphere")}));
    const scene::Camera camera{.node = *scene.add(scene::Node())};
    const Orbit orbit(scene, camera, {.position = {0, 0, -3}, .scale = Vec3(0)});
    EXPECT_LT(glm::distance(orbit.placement().position, Vec3(0, 0, -3)), 1e-4f);
}

TEST(Orbit, CirclesPansAndZoomsAboutWhatTheCameraLooksAt) {
    scene::Scene scene;
    ASSERT_TRUE(scene.add(
        scene::Object{*scene.add(scene::Node{.local = {{0, -1, 0}}}), scene::primitive("plane")}));
    ASSERT_TRUE(scene.add(
        scene::Object{*scene.add(scene::Node{.local = {{0, 0, 1}}}), scene::primitive("sphere")}));
    const scene::Camera camera{.node = *scene.add(scene::Node()), .fieldOfView = 90};
    Orbit orbit(scene, camera, {{0, 0, -3}});
    const auto expectAt = [&](Vec3 position) {
        EXPECT_LT(glm::distance(orbit.placement().position, position), 1e-4f);
    };
    expectAt({0, 0, -3});
    orbit.turn({90, 0});
    expectAt({-4, 0, 1});
    orbit.zoom(0.5f);
    expectAt({-2, 0, 1});
    orbit.pan({0, 0.25f});
    expectAt({-2, 1, 1});
    orbit.frame({{5, 0, 0}, {0, 1, 0}});
    expectAt({5 - std::sqrt(2.0f), 0, 0});
}

}  // namespace
}  // namespace shadekiln::workbench
