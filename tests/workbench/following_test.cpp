#include "fixture.h"

namespace shadekiln::workbench {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr Vec3 kRed(1, 0, 0);
constexpr Vec3 kGreen(0, 1, 0);
constexpr Vec3 kBlue(0, 0, 1);

class Following : public WorkbenchTest {
protected:
    void type(std::string_view name, const std::string& text) {
        call("writeText", {{"path", name}, {"text", text}});
    }
    bool isOutdated() {
        picture();
        return state["isOutdated"];
    }
    void openWithScript(std::string_view members) {
        write("Paint.cs", scriptText(members));
        write("scene.yaml",
              "materials: {flat: {shader: Flat.shader}}\ncameras: [{position: [0, 0, -1]}]\n"
              "objects: [{name: Wall, mesh: quad, material: flat, scripts: [Paint.cs]}]\n");
        open("scene.yaml");
    }
    static std::string scriptText(std::string_view members) {
        return fmt::format(
            "using UnityEngine; class Paint : MonoBehaviour {{ Color Shade {{ set => "
            "GetComponent<Renderer>().sharedMaterial.color = value; }} {} }}",
            members);
    }
};

TEST_F(Following, EveryWayOfSaving) {
    open("Flat.shader");
    ASSERT_TRUE(shows(kRed));
    const Path shader = pathOf("Flat.shader");

    write("Flat.shader", shaderText("float4(0, 1, 0, 1)"));
    EXPECT_TRUE(shows(kGreen)) << "in place";
    EXPECT_TRUE(changedFiles.contains("Flat.shader"));

    fs::rename(write("Flat.tmp", shaderText("float4(0, 0, 1, 1)")), shader);
    EXPECT_TRUE(shows(kBlue)) << "by renaming";

    fs::remove(shader);
    ASSERT_TRUE(isOutdated());
    write("Flat.shader", shaderText("float4(1, 1, 0, 1)"));
    EXPECT_TRUE(shows({1, 1, 0})) << "deleted and made again";

    fs::remove(shader);
    fs::create_symlink(write("Elsewhere/Real.shader", shaderText("float4(0, 1, 0, 1)")), shader);
    ASSERT_TRUE(shows(kGreen));
    write("Elsewhere/Real.shader", shaderText("float4(0, 0, 1, 1)"));
    EXPECT_TRUE(shows(kBlue)) << "behind a link";
}

TEST_F(Following, TypingKeepsTheLastGoodPictureAliveAndTheDiskAsItIs) {
    open("Flat.shader");
    for (const std::string& broken :
         {shaderText("_Colour"), std::string("Shader \"Test/Flat\" {")}) {
        set("material._Color", {1, 0, 0, 1});
        ASSERT_TRUE(shows(kRed));
        type("Flat.shader", broken);
        ASSERT_TRUE(isOutdated());
        EXPECT_EQ(state["messages"].back()["file"], "Flat.shader");
        EXPECT_EQ(middle(), kRed);

        set("material._Color", {0, 0, 1, 1});
        EXPECT_EQ(middle(), kBlue);
        type("Flat.shader", shaderText("_Color.rbga"));
        EXPECT_TRUE(shows(kGreen));
        EXPECT_EQ(state["messages"], Json::array());
        EXPECT_EQ(saved("Flat.shader"), shaderText(kUsualResult));
        type("Flat.shader", shaderText(kUsualResult));
        ASSERT_TRUE(shows(kBlue));
    }
    EXPECT_TRUE(changedFiles.empty());
    EXPECT_EQ(state["files"][0]["isUnsaved"], false);
}

TEST_F(Following, LintsComeAndGoWithTheCode) {
    open("Flat.shader");
    type("Flat.shader", shaderText("_WorldSpaceLightPos0"));
    picture();
    EXPECT_THAT(state["messages"].dump(), HasSubstr("no-light-mode"));
    type("Flat.shader", shaderText("float4(0, 1, 0, 1)"));
    ASSERT_TRUE(shows(kGreen));
    EXPECT_THAT(state["messages"].dump(), testing::Not(HasSubstr("no-light-mode")));
}

TEST_F(Following, ABrokenStartAndAnEndlessLoopLoseNothing) {
    write("scene.yaml", "objects: [");
    open("scene.yaml");
    EXPECT_EQ(pictureCount, 0);
    write("scene.yaml", kWallScene);
    ASSERT_TRUE(shows(kRed));

    size = 1;
    select("wall");
    set("material0._Level", 0.5);
    type("Flat.shader", shaderText("0; while (_Level > 0) c += uv.x"));
    ASSERT_TRUE(isOutdated());
    EXPECT_THAT(state["messages"].dump(), HasSubstr("endless-loop"));
    call("save");
    EXPECT_THAT(saved("scene.yaml"), HasSubstr("_Level: 0.5"));
    type("Flat.shader", shaderText(kUsualResult));
    size = kSide;
    EXPECT_TRUE(shows({0.5f, 0, 0}));
}

TEST_F(Following, IncludesTexturesModelsAndFilesThatComeLate) {
    write("wall.obj", "v -9 -9 0\nv 9 -9 0\nv 0 9 0\nf 1 3 2\n");
    write("scene.yaml",
          "skybox: none\ncameras: [{background: [0, 0, 0]}]\nobjects: [{mesh: wall.obj, material: "
          "{shader: Flat.shader, properties: {_Color: [1, 1, 1], _MainTex: late/tex.png}}}]");
    open("scene.yaml");
    writePicture("late/tex.png", Vec4(1), Vec4(1));
    ASSERT_TRUE(shows(Vec3(1)));
    writePicture("late/tex.png", {0, 1, 1, 1}, {0, 1, 1, 1});
    EXPECT_TRUE(shows({0, 1, 1}));

    fs::remove_all(pathOf("Parts"));
    ASSERT_TRUE(isOutdated());
    call("addFile", {{"path", "Parts/Tint.cginc"}}, "#define TINT float4(1, 0, 1, 1)\n");
    EXPECT_TRUE(shows(kBlue));
    write("wall.obj", "v 8 8 0\nv 9 8 0\nv 9 9 0\nf 1 3 2\n");
    EXPECT_TRUE(shows(Vec3(0)));
}

TEST_F(Following, ValuesAndTheViewOutlastANewLoadAndAnotherStage) {
    open("Flat.shader");
    set("material._Color", {0, 1, 0, 1});
    call("zoomView", {{"factor", 3}});
    const image::Image before = picture();
    std::string renamed = shaderText(kUsualResult);
    write("Flat.shader", renamed.replace(renamed.find("_Invert ("), 7, "_Negate"));
    EXPECT_EQ(picture(), before);
    EXPECT_FALSE(field("material._Negate").is_null());
    write("Flat.shader", renamed.replace(renamed.find("Test/"), 4, "Other"));
    EXPECT_EQ(picture(), before);
    EXPECT_EQ(state["selection"]["name"], "Other/Flat");
    call("setStage", {{"kind", "thumbnail"}, {"mesh", "cube"}});
    EXPECT_TRUE(shows(kGreen));
    EXPECT_EQ(state["workspace"]["input"], "Flat.shader");
}

TEST_F(Following, AValueThatTheShaderNoLongerTakesWaitsForItUntilASave) {
    write("scene.yaml", kWallScene);
    open("scene.yaml");
    set("material0._Color", {0, 1, 0, 1});
    std::string renamed = shaderText("float4(0, 0, 1, 1)");
    renamed.replace(renamed.find("_Color ("), 6, "_Paint");
    type("Flat.shader", renamed);
    ASSERT_TRUE(shows(kBlue));
    EXPECT_THAT(state["messages"].dump(), HasSubstr("a save drops it"));
    type("Flat.shader", shaderText(kUsualResult));
    ASSERT_TRUE(shows(kGreen));

    type("Flat.shader", renamed);
    call("save");
    EXPECT_EQ(Vec3(rendered("scene.yaml").pixel(kSide / 2, kSide / 2)), kBlue);
}

TEST_F(Following, EditsOutlastAnotherEditorsSaveOfOtherValues) {
    write("scene.yaml",
          "materials: {m: {shader: Flat.shader}}\nobjects:\n  - {name: wall, mesh: quad, material: "
          "m, scale: 20}\n");
    open("scene.yaml");
    set("material0._Color", {0, 1, 0, 1});
    set("transform.position", {1, 0, 0});
    call("addNode", {{"what", "empty"}});
    write("scene.yaml",
          "# Theirs.\nmaterials: {m: {shader: Flat.shader, properties: {_Level: 0.5}}}\nobjects:\n "
          " - {name: first}\n"
          "  - {name: wall, mesh: quad, material: m, scale: 30}\n");
    EXPECT_TRUE(shows({0, 0.5f, 0}));
    call("save");
    EXPECT_THAT(
        saved("scene.yaml"),
        testing::StartsWith("# Theirs.\nmaterials: {m: {shader: Flat.shader, properties: {_Level: "
                            "0.5, _Color: [0, 1, 0]}}}\nobjects:\n  - {name: first}\n"
                            "  - {name: wall, mesh: quad, material: m, scale: 30, position: [1, 0, "
                            "0]}\n  - {name: GameObject"));
}

TEST_F(Following, TwoChangesOfOneThingAreAConflictThatTheUserEnds) {
    open("Flat.shader");
    const std::string shown = textOf("Flat.shader");
    // The editor has not heard of this save yet.
    write("Flat.shader", shaderText("float4(0, 0, 1, 1)"));
    call("writeText",
         {{"path", "Flat.shader"}, {"base", shown}, {"text", shaderText("float4(0, 1, 0, 1)")}});
    EXPECT_TRUE(shows(kGreen));
    EXPECT_EQ(state["files"][0]["isInConflict"], true);
    EXPECT_EQ(refusal("save"), "changed-on-disk");

    call("revertFile", {{"path", "Flat.shader"}});
    EXPECT_TRUE(shows(kBlue));
    call("undo");
    EXPECT_TRUE(shows(kGreen));
    write("Flat.shader", shaderText("float4(1, 1, 1, 1)"));
    EXPECT_EQ(refusal("save"), "changed-on-disk");
    call("keepFile", {{"path", "Flat.shader"}});
    call("save");
    EXPECT_EQ(saved("Flat.shader"), shaderText("float4(0, 1, 0, 1)"));
}

TEST_F(Following, TimePassesOnlyIfItShows) {
    open("Flat.shader");
    const int still = pictureCount;
    picture();
    EXPECT_EQ(pictureCount, still);

    type("Flat.shader", shaderText("float4(0, _Time.y, 0, 1)"));
    ASSERT_TRUE(shows(Vec3(0)));
    picture();
    EXPECT_TRUE(shows({0, 0.25f, 0}));
    call("step");
    EXPECT_TRUE(shows({0, 0.25f + 1 / 30.0f, 0}));
    EXPECT_TRUE(shows({0, 0.25f + 1 / 30.0f, 0}));
}

TEST_F(Following, ALargePictureIsCompressedOnlyWhileItMoves) {
    size = 512;
    whileMoving = "compressed";
    open("Flat.shader");
    EXPECT_EQ(marks["isJpeg"], false);
    call("zoomView", {{"factor", 2}});
    EXPECT_TRUE(shows(kRed));
    EXPECT_EQ(marks["isJpeg"], true);
    EXPECT_EQ(middle(), kRed);
    EXPECT_EQ(marks["isJpeg"], false);
}

TEST_F(Following, AChangedScriptRunsAgainAndABrokenOneKeepsThePicture) {
    openWithScript("void Start() => Shade = Color.green;");
    ASSERT_TRUE(shows(kGreen));
    EXPECT_EQ(state["playback"]["isAnimated"], false);
    type("Paint.cs", scriptText("void Start() => Shade = Color.blue"));
    ASSERT_TRUE(isOutdated());
    type("Paint.cs", scriptText("void Start() => Shade = Color.blue;"));
    EXPECT_TRUE(shows(kBlue));
}

TEST_F(Following, AnExceptionNamesTheFieldThatWasLeftEmpty) {
    openWithScript("public Material spare, paint;\nvoid Update() { paint.color = Color.green; }");
    picture();
    ASSERT_EQ(state["messages"].size(), 1U);
    EXPECT_THAT(state["messages"][0]["text"].get<std::string>(),
                testing::EndsWith("; the field paint has not been assigned"));
}

TEST_F(Following, ScriptsHearKeysGoOnWhileAShaderIsTypedAndStartAgainAtZero) {
    openWithScript("void Update() { if (Input.GetKey(KeyCode.G)) Shade = Color.green; }");
    ASSERT_TRUE(shows(kRed));
    EXPECT_EQ(state["playback"]["takesKeys"], true);
    call("holdKeys", {{"keys", {"G"}}});
    ASSERT_TRUE(shows(kGreen));
    call("holdKeys", {{"keys", Json::array()}});
    type("Flat.shader", shaderText("_Color.rbga"));
    EXPECT_TRUE(shows(kBlue));
    call("setTime", {{"time", 0}});
    EXPECT_TRUE(shows(kRed));
}

TEST_F(Following, WhatScriptsSetOutlastsAnEditAndIsNotSaved) {
    openWithScript(
        "void Start() { Shade = Color.green; transform.position = Vector3.forward / 8; }");
    ASSERT_TRUE(shows(kGreen));
    set("material0._Level", 0.5);
    ASSERT_TRUE(shows({0, 0.5f, 0}));
    call("save");
    EXPECT_THAT(saved("scene.yaml"),
                testing::AllOf(HasSubstr("_Level: 0.5"), HasSubstr("scripts: [Paint.cs]"),
                               testing::Not(testing::ContainsRegex("_Color|0.125"))));
}

}  // namespace
}  // namespace shadekiln::workbench
