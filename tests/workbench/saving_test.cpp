#include "fixture.h"

namespace shadekiln::workbench {
namespace {

using testing::HasSubstr;

class Saving : public WorkbenchTest {
protected:
    Saving() { writePicture("two.png", {1, 1, 0, 1}, {0, 1, 1, 1}); }

    /// Saves, and expects of the file what the workbench showed. Returns its text.
    std::string saveAndCompare(const std::string& target, float tolerance = 0,
                               stage::InputOptions loading = {}) {
        const image::Image shown = picture();
        call("save", {{"target", target}, {"replaces", true}});
        EXPECT_LE(largestDifference(shown, rendered(target, std::move(loading))), tolerance)
            << saved(target);
        EXPECT_EQ(state["workspace"]["hasUnsavedWork"], false);
        EXPECT_LE(largestDifference(shown, picture()), tolerance);
        return saved(target);
    }

    void editEverything(const std::string& group) {
        set(group + "._Color", {0.5, 1, 0.75, 1});
        set(group + "._Level", 0.8);
        set(group + "._Invert", true);
        set(group + "._MainTex", fileNamed("two.png"));
        set(group + "._MainTex.tiling", {3, 1});
        set(group + "._MainTex.offset", {0.25, 0});
        set(group + "._MainTex.wrap", "mirror");
        set(group + "._MainTex.filter", "point");
        EXPECT_EQ(field(group + "._Level")["value"], 0.8);
        EXPECT_EQ(field(group + "._MainTex.tiling")["value"], Json({3, 1}));
        EXPECT_EQ(field(group + "._MainTex.wrap")["value"], "mirror");
    }

    void writeMaterial(std::string_view properties) {
        constexpr std::string_view kGuid = "11111111111111111111111111111111";
        write("Flat.shader.meta", fmt::format("guid: {}\n", kGuid));
        write(
            "Flat.mat",
            fmt::format("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\nMaterial:\n"
                        "  m_Name: Flat\n  m_Shader: {{fileID: 4800000, guid: {}, type: 3}}\n"
                        "  m_Future: kept\n{}--- !u!114 &5\nMonoBehaviour:\n  version: 3\n",
                        kGuid, properties));
    }
};

TEST_F(Saving, ChangesASceneFileInPlace) {
    write("scene.yaml",
          "# A note.\r\nmaterials:\r\n  flat:\r\n    shader: Flat.shader  # Mine.\r\n"
          "    keywords: [_INVERT_ON]\r\n    properties: {_Level: 0.50}\r\n"
          "objects:\r\n  - {name: ball, mesh: sphere, material: flat, scale: 8}\r\n");
    const std::string before = saved("scene.yaml");
    open("scene.yaml");
    set("material0._Color", {0, 0.5, 1, 1});
    set("material0._Invert", false);
    set("transform.position", {1, 2, 0});
    EXPECT_EQ(saved("scene.yaml"), before);
    EXPECT_EQ(
        saveAndCompare("scene.yaml"),
        "# A note.\r\nmaterials:\r\n  flat:\r\n    shader: Flat.shader  # Mine.\r\n"
        "    keywords: []\r\n    properties: {_Level: 0.50, _Color: [0, 0.5, 1], _Invert: 0}\r\n"
        "objects:\r\n  - {name: ball, mesh: sphere, material: flat, scale: 8, position: [1, 2, "
        "0]}\r\n");
    call("undo");
    EXPECT_EQ(state["workspace"]["hasUnsavedWork"], true);
}

TEST_F(Saving, FindsAMaterialHoweverItIsWritten) {
    writeMaterial("");
    const std::vector<std::array<const char*, 3>> cases{
        {"", "Flat.shader", "Flat.shader"},
        {"", "Flat.mat", "{shader: Flat.shader}"},
        {"materials: {m: Flat.shader}\n", "m", "[m]"},
        {"materials: {m: &m {shader: Flat.shader}, n: {<<: *m}}\n", "m", "n"},
        {"materials: {m: &m {shader: Flat.shader}}\n", "*m", "*m"},
        {"textures: {two: two.png}\n", "{shader: Flat.shader, properties: {_MainTex: two}}",
         "Flat.shader"},
    };
    for (const auto& [definitions, left, right] : cases) {
        const std::string text = fmt::format(
            "skybox: none\n{}objects:\n- {{mesh: quad, position: [-4, 0, 0], scale: 7, material: "
            "{}}}\n"
            "- {{mesh: quad, position: [4, 0, 0], scale: 7, material: {}}}\n",
            definitions, left, right);
        write("scene.yaml", text);
        open("scene.yaml");
        editEverything("material0");
        select("quad (2)");
        set("transform.rotation", {0, 0, 30});
        saveAndCompare("elsewhere/scene.yaml");
        EXPECT_EQ(saved("scene.yaml"), text);
    }
}

TEST_F(Saving, SpellsOutWhatASceneFileLeftToItsDefaults) {
    write("scene.yaml",
          "objects: [{mesh: sphere, scale: 6}, {mesh: plane, material: [], position: [0, -3, 0]}]");
    open("scene.yaml");
    const image::Image before = picture();
    set("skybox._Exposure", field("skybox._Exposure")["value"]);
    for (const char* node : {"sphere (1)", "plane (2)"}) {
        select(node);
        set("material0._Metallic", 0);
    }
    select("Directional Light");
    set("light.intensity", 1);
    select("Main Camera");
    set("camera.fieldOfView", 60);
    EXPECT_EQ(picture(), before) << sceneText();

    call("turnView", {{"degrees", {20, 10}}});
    call("zoomView", {{"factor", 0.8}});
    const image::Image turned = picture();
    call("keepView");
    EXPECT_EQ(picture(), turned);
    saveAndCompare("scene.yaml");
}

TEST_F(Saving, TurnsAShaderIntoASceneWithItsStageSamplesAndView) {
    for (const auto stage :
         {stage::StageKind::Studio, stage::StageKind::Empty, stage::StageKind::Thumbnail}) {
        open(
            "Flat.shader",
            {.overrides = {.properties = {{"_Color", "1,1,0.5"}}}, .stage = stage, .mesh = "cube"});
        set("material._Level", 0.7);
        call("turnView", {{"degrees", {30, 10}}});
        saveAndCompare("out/scene.yaml");
        EXPECT_EQ(state["workspace"]["input"], "out/scene.yaml");
    }
    EXPECT_TRUE(exists(pathOf("out/scene-sample-main.png")));
}

TEST_F(Saving, KeepsTheValuesOfAStageThatIsLeft) {
    write("scene.yaml", kWallScene);
    open("Flat.shader");
    set("material._Level", 0.5);
    call("open", {{"path", "scene.yaml"}});
    call("save");
    EXPECT_THAT(saved("Flat.yaml"), HasSubstr("_Level: 0.5"));
}

TEST_F(Saving, ATypedShaderAloneGetsNoScene) {
    open("Flat.shader");
    call("writeText", {{"path", "Flat.shader"}, {"text", shaderText("1")}});
    EXPECT_EQ(call("save")["paths"], Json({"Flat.shader"}));
}

TEST_F(Saving, TypingKeepsCommentsInAnyEncoding) {
    // GBK, Latin-1, UTF-8, and one of the characters that stand for a byte.
    const std::string comments = "// \xC2\xFE\xB7\xB4\x81@ caf\xE9 漫反射 \xEE\xBE\x80\n";
    write("Flat.shader", comments + shaderText("1"));
    open("Flat.shader");
    const std::string text = textOf("Flat.shader");
    EXPECT_THAT(text, HasSubstr("漫反射"));
    call("writeText", {{"path", "Flat.shader"}, {"text", text + "\n"}});
    call("save");
    EXPECT_EQ(saved("Flat.shader"), comments + shaderText("1") + "\n");
}

TEST_F(Saving, UndoTakesOneThingAtATime) {
    write("scene.yaml", kWallScene);
    open("scene.yaml");
    set("material0._Level", 0.5);
    call("revertFile", {{"path", "Flat.shader"}});
    call("undo");
    EXPECT_EQ(textOf("scene.yaml"), kWallScene);
    call("redo");

    call("open", {{"path", "Flat.shader"}});
    const std::string typed = textOf("scene.yaml") + "# A note.\n";
    call("writeText", {{"path", "scene.yaml"}, {"text", typed}});
    call("undo");
    EXPECT_THAT(textOf("scene.yaml"), HasSubstr("_Level: 0.5"));
    call("redo");
    EXPECT_EQ(textOf("scene.yaml"), typed);
}

TEST_F(Saving, KeepsTheStudiosReflectionAndNormalMap) {
    write("Shiny.shader", *Files().read("examples/glass/Glass.shader"));
    for (const char* target : {"shiny.yaml", "Shiny.mat"}) {
        open("Shiny.shader", {});
        // The sample normal map is of floats until it is written.
        saveAndCompare(target, 24);
    }
}

TEST_F(Saving, TurnsAShaderIntoAMaterial) {
    open("Flat.shader");
    editEverything("material");
    saveAndCompare("New.mat", 0, {.stage = stage::StageKind::Empty});
    set("material._MainTex.wrap", "clamp");
    saveAndCompare("New.mat", 0, {.stage = stage::StageKind::Empty});

    const image::Image clamped = picture();
    std::string meta = saved("two.png.meta");
    write("two.png.meta", meta.replace(meta.find("wrapU: 1"), 8, "wrapU: 0"));
    EXPECT_NE(picture(), clamped);
}

TEST_F(Saving, ChangesAMaterialInEachOfUnitysFormats) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"  m_ValidKeywords: []\n  m_SavedProperties:\n    m_TexEnvs: []\n    m_Floats:\n"
         "    - _Old: 7\n    - : 7\n    - _Level: 1\n    m_Colors: []\n",
         "    - _Old: 7\n    - : 7\n    - _Level: 0.8\n    - _Invert: 1\n    m_Colors:\n    - "
         "_Color: {r: 0.5,"},
        {"  m_ShaderKeywords: \n  m_SavedProperties:\n    m_Floats:\n    - first:\n        name: "
         "_Level\n"
         "      second: 1\n",
         "      second: 0.8\n    - first:\n        name: _Invert\n      second: 1\n"},
        {"  m_SavedProperties:\n    m_Floats:\n      data:\n        first:\n          name: _Old\n"
         "        second: 7\n    m_Colors: {}\n",
         "        second: 7\n      data:\n        first:\n          name: _Level\n        second: "
         "0.8\n"},
    };
    for (const auto& [properties, expected] : cases) {
        writeMaterial(properties);
        open("Flat.mat");
        editEverything("material");
        const std::string text = saveAndCompare("Flat.mat", 0, {.stage = stage::StageKind::Empty});
        EXPECT_THAT(text, HasSubstr(expected));
        EXPECT_THAT(text, HasSubstr("  m_Future: kept\n"));
        EXPECT_THAT(text, testing::EndsWith("\n--- !u!114 &5\nMonoBehaviour:\n  version: 3\n"));
    }
    // A scene on that material keeps its texture when only the tiling changes.
    set("material._MainTex.tiling", {5, 5});
    saveAndCompare("scene.yaml");
}

TEST_F(Saving, LaysTheEditsOfAUnitySceneOverIt) {
    writeMaterial("");
    write("Flat.mat.meta", "guid: 22222222222222222222222222222222\n");
    write("Box.prefab", R"(%YAML 1.1
--- !u!1 &1
GameObject: {m_Name: Box, m_IsActive: 1, m_Component: [{component: {fileID: 2}}, {component: {fileID: 3}}, {component: {fileID: 4}}]}
--- !u!4 &2
Transform: {m_GameObject: {fileID: 1}}
--- !u!33 &3
MeshFilter: {m_GameObject: {fileID: 1}, m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000}}
--- !u!23 &4
MeshRenderer: {m_GameObject: {fileID: 1}, m_Materials: [{fileID: 2100000, guid: 22222222222222222222222222222222}]}
)");
    open("Box.prefab");
    ASSERT_TRUE(shows({1, 0, 0}));
    editEverything("material0");
    set("transform.scale", {1, 0.5, 1});
    EXPECT_EQ(refusal("save", {{"target", "Box.prefab"}, {"replaces", true}}), "cannot-save");
    EXPECT_EQ(refusal("duplicateNode", {{"id", idOf("Box")}}), "unsupported");
    EXPECT_THAT(saveAndCompare("new.yaml"), testing::StartsWith("base: Box.prefab\n"));

    const image::Image withBox = picture();
    call("removeNode", {{"id", idOf("Box")}});
    EXPECT_NE(picture(), withBox);
    select("Box");
    set("object.enabled", true);
    EXPECT_EQ(picture(), withBox);

    // The base has the plain name only in numbered forms.
    write("Two.prefab", saved("Box.prefab") + R"(--- !u!1 &5
GameObject: {m_Name: Box, m_IsActive: 1, m_Component: [{component: {fileID: 6}}]}
--- !u!4 &6
Transform: {m_GameObject: {fileID: 5}}
)");
    write("two.yaml", "base: Two.prefab\nobjects: [{name: Box2}]\n");
    open("two.yaml");
    call("duplicateNode", {{"id", idOf("Box2")}});
    EXPECT_THAT(sceneText(), HasSubstr("{name: Box3}"));
    call("removeNode", {{"id", idOf("Box#1")}});
    EXPECT_THAT(sceneText(), HasSubstr("enabled: false"));
}

TEST_F(Saving, KeepsWhatTheCommandLineLaidOverAShader) {
    write("Flat.shader", shaderText("_Color * _Level * tex2D(_Lamp, uv) * _Tint"));
    write("Parts/Tint.cginc", "float4 _Tint; sampler2D _Lamp;\n");
    open("Flat.shader",
         {.overrides = {.globals = {{"_Tint", "0.5,1,1"}, {"_Lamp", pathOf("two.png").string()}},
                        .antiAliasing = 1},
          .stage = stage::StageKind::Empty});
    EXPECT_THAT(saveAndCompare("flat.yaml"), HasSubstr("_Lamp: two.png"));
}

TEST_F(Saving, GoesOnWhileAShaderOrTheSceneIsBroken) {
    write("scene.yaml", kWallScene);
    open("scene.yaml");
    set("material0._Level", 0.75);
    write("Flat.shader", shaderText("nonsense"));
    picture();
    for (const double level : {0.25, 0.5}) {
        set("material0._Level", level);
        call("save");
        EXPECT_NEAR(middle().r, level, 0.01);
        EXPECT_EQ(state["isOutdated"], true);
    }
    write("Flat.shader", shaderText(kUsualResult));
    EXPECT_TRUE(shows({0.5f, 0, 0}));

    call("writeText", {{"path", "scene.yaml"}, {"text", "objects: ["}});
    EXPECT_EQ(refusal("setField", {{"id", "material0._Level"}, {"value", 1}}), "syntax");
    call("save");
    EXPECT_EQ(saved("scene.yaml"), "objects: [");
}

TEST_F(Saving, MovesPathsButNotNamesThatLookLikeThem) {
    constexpr std::string_view kText = R"(
textures: {{two.png: {{file: {0}two.png, filter: point}}}}
materials: {{Flat.shader: {{shader: {0}Flat.shader, properties: {{_Color: [1, 1, 1], _MainTex: two.png}}}}}}
objects: [{{name: two.png, mesh: quad, material: Flat.shader, scale: 9}}]
)";
    write("scene.yaml", fmt::format(kText, ""));
    open("scene.yaml");
    EXPECT_EQ(saveAndCompare("elsewhere/scene.yaml"), fmt::format(kText, "../"));
}

TEST_F(Saving, RefusesWhatWouldLoseSomething) {
    write("scene.yaml", kWallScene);
    open("scene.yaml");
    set("material0._Level", 0.5);
    write("scene.yaml", "objects: [ # being typed\n");
    EXPECT_EQ(refusal("save"), "changed-on-disk");
    EXPECT_EQ(refusal("save", {{"target", "two.png"}}), "exists");
    saveAndCompare("other.yaml");
    EXPECT_EQ(saved("scene.yaml"), "objects: [ # being typed\n");

    open("Flat.shader");
    EXPECT_EQ(refusal("save", {{"target", "away/New.mat"}}), "cannot-save");
    EXPECT_EQ(state["workspace"]["hasUnsavedWork"], false);

    std::string wide = "\xFF\xFE";
    for (const char c : std::string_view(kWallScene)) wide += {c, '\0'};
    write("scene.yaml", wide);
    open("scene.yaml");
    EXPECT_EQ(refusal("setField", {{"id", "material0._Level"}, {"value", 0.5}}), "cannot-save");
    EXPECT_EQ(refusal("duplicateNode", {{"id", idOf("wall")}}), "cannot-save");
    EXPECT_TRUE(shows({1, 0, 0}));
}

TEST_F(Saving, ABookmarkAndTheDraftsBringTheWorkBack) {
    open("Flat.shader");
    editEverything("material");
    call("setStage", {{"kind", "thumbnail"}, {"mesh", "cube"}});
    const image::Image before = picture();
    const Json bookmark = state["workspace"]["bookmark"];
    EXPECT_THAT(bookmark.get<std::string>(), testing::Not(HasSubstr(folder.path().string())));
    call("clear");
    EXPECT_EQ(state["hierarchy"], Json::array());
    call("restore", {{"bookmark", bookmark}});
    EXPECT_EQ(picture(), before);

    // As the first release with a site stored it.
    call(
        "restore",
        {{"bookmark",
          R"({"version":1,"input":"Flat.shader","stage":{"kind":"empty","mesh":""},"values":[["_Level","","0.5"]]})"}});
    EXPECT_TRUE(shows({0.5f, 0, 0}));
    EXPECT_EQ(refusal("restore", {{"bookmark", "{"}}), "damaged");
}

TEST_F(Saving, ThePageReachesOnlyTheProjectsAssets) {
    const test::TemporaryFolder outside;
    const Path secret = outside.write("secret.yaml", "precious");
    std::filesystem::create_symlink(secret, pathOf("link.yaml"));
    std::filesystem::create_symlink(outside.path(), pathOf("away"));
    write(".hidden/notes.yaml", "precious");
    write("notes.txt", "precious");
    open("Flat.shader");
    for (const std::string& name :
         {secret.string(), secret.lexically_relative(folder.path()).string(),
          std::string("link.yaml"), std::string("away/secret.yaml"),
          std::string(".hidden/notes.yaml")}) {
        for (const char* method :
             {"readText", "readFile", "open", "writeText", "addFile", "screenshot"}) {
            EXPECT_EQ(refusal(method, {{"path", name}, {"text", ""}, {"replaces", true}}),
                      "outside-project")
                << method << name;
        }
        EXPECT_EQ(refusal("save", {{"target", name}, {"replaces", true}}), "outside-project");
    }
    EXPECT_EQ(refusal("readText", {{"path", "nowhere/../link.yaml"}}), "outside-project");
    EXPECT_EQ(refusal("readText", {{"path", "notes.txt"}}), "outside-project");
    EXPECT_EQ(*Files().read(secret), "precious");
    EXPECT_THAT(state["files"].dump(), testing::Not(testing::ContainsRegex("notes|link|secret")));
    EXPECT_EQ(refusal("readText", {{"path", 7}}), "usage");
    EXPECT_EQ(refusal("nonsense"), "usage");
}

}  // namespace
}  // namespace shadekiln::workbench
