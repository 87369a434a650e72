#include <cstdlib>

#include <gmock/gmock.h>
#include <shadekiln/shadekiln.h>

#include "fixture.h"
#include "image/codec.h"

namespace shadekiln::workbench {
namespace {

constexpr std::string_view kScene = R"(# Kept.
skybox: none
materials:
  flat: {shader: Flat.shader}
  other: {shader: Flat.shader}
objects:
  - {name: ball, mesh: sphere, material: flat, scale: 8}
  - {name: box, mesh: cube, material: other, position: [4, 4, 0]}
)";

constexpr std::string_view kChangedScene = R"(# Kept.
skybox: none
materials:
  flat: {shader: Flat.shader, properties: {_Color: [0.25, 0.5, 1], _Invert: 1}}
  other: {shader: Flat.shader}
objects:
  - {name: ball, mesh: sphere, material: flat, scale: 8}
  - {name: box, mesh: cube, material: other, position: [4, 4, 0]}
)";

/// Each front end loads one scene, sets a colour and a toggle, and saves. Then each loads the file
/// that it has saved, and must show 1 minus that colour.
class FrontEnds : public WorkbenchTest {
protected:
    FrontEnds() {
        write("scene.yaml", kScene);
        write("expected.yaml", kChangedScene);
    }

    void run(std::string_view arguments) const {
        const std::string line =
            fmt::format("cd '{}' && '{}' {}", folder.path().string(), SHADEKILN_PROGRAM, arguments);
        ASSERT_EQ(std::system(line.c_str()), 0) << arguments;
    }

    image::Image pictureIn(const Path& name) const {
        return image::readImage(Files(), pathOf(name))->image;
    }

    void expectTheChange(const Path& saved, image::Image reloaded) const {
        EXPECT_EQ(*Files().read(pathOf(saved)), kChangedScene);
        image::makeOpaque(reloaded);
        EXPECT_LT(distance(Vec3(reloaded.pixel(kSide / 2, kSide / 2)), Vec3(0.75f, 0.5f, 0)),
                  0.005f);
        run(fmt::format("render expected.yaml --size {0}x{0} -o expected.png", kSide));
        EXPECT_TRUE(reloaded == pictureIn("expected.png"));
    }
};

TEST_F(FrontEnds, TheCommandChangesSavesAndReloads) {
    run("save scene.yaml --set flat._Color=0.25,0.5,1 --set flat._Invert=1 -o saved.yaml");
    run(fmt::format("render saved.yaml --size {0}x{0} -o saved.png", kSide));
    expectTheChange("saved.yaml", pictureIn("saved.png"));
}

TEST_F(FrontEnds, AListThatGrowsKeepsItsComments) {
    constexpr std::string_view kText = R"(materials:
  flat:
    shader: Flat.shader
    properties:
      _Color:
        - {} # red
        - 0 # green
        - 0 # blue{}
objects: [{{mesh: cube, material: flat}}]
)";
    write("list.yaml", fmt::format(kText, 1, ""));
    run("save list.yaml --set _Color=0.25,0,0,0.5 -o list.yaml");
    EXPECT_EQ(*Files().read(pathOf("list.yaml")), fmt::format(kText, 0.25, "\n        - 0.5"));
}

TEST_F(FrontEnds, BakeHidesAnObjectWithItsChildren) {
    write("car.yaml", "objects: [{name: car}, {parent: car, mesh: cube, position: [0, 0, 2]}]");
    write("bare.yaml", "objects: []");
    run("bake car.yaml --at 0,0,0 --size 8 --hide car -o hidden.png");
    run("bake car.yaml --at 0,0,0 --size 8 -o shown.png");
    run("bake bare.yaml --at 0,0,0 --size 8 -o bare.png");
    EXPECT_TRUE(pictureIn("hidden.png") == pictureIn("bare.png"));
    EXPECT_FALSE(pictureIn("shown.png") == pictureIn("bare.png"));
}

TEST_F(FrontEnds, TheLibraryChangesSavesAndReloads) {
    const Scene scene = *Scene::load(pathOf("scene.yaml"));
    scene.material("flat")->setColor("_Color", {0.25f, 0.5f, 1});
    scene.material("flat")->setFloat("_Invert", 1);
    ASSERT_TRUE(scene.save(pathOf("saved.yaml")));
    ASSERT_TRUE(Scene::load(pathOf("saved.yaml"))->render(kSide, kSide)->save(pathOf("saved.png")));
    expectTheChange("saved.yaml", pictureIn("saved.png"));
}

TEST_F(FrontEnds, TheWorkbenchChangesSavesAndReloads) {
    open("scene.yaml");
    set("material0._Color", {0.25, 0.5, 1, 1});
    set("material0._Invert", true);
    call("save", {{"target", "saved.yaml"}});
    open("saved.yaml");
    expectTheChange("saved.yaml", picture());
}

}  // namespace
}  // namespace shadekiln::workbench
