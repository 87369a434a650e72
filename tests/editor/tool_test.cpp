#include <filesystem>

#include "base/text.h"
#include "image/codec.h"
#include "script/editor/editor_world.h"
#include "tests/session/fixture.h"

namespace shadekiln::session {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kRoom = R"(objects:
  - {name: spot, position: [0, 1, -3]}
  - {mesh: cube, position: [2, 1, -3], material: {shader: Unlit/Color, properties: {_Color: [1, 0, 0]}}}
)";

std::string spelled(const script::editor::ToolControl& control) {
    using enum script::editor::ToolControl::Kind;
    if (control.kind == Label) return control.label;
    if (control.kind == Button)
        return fmt::format("[{}{}]", control.isEnabled ? "" : "-", control.label);
    const script::FieldForm& field = control.field;
    std::string text = control.label + "=" + field.text;
    if (field.text.empty() && !field.numbers.empty()) text += fmt::format("{:g}", field.numbers[0]);
    if (field.range) text += fmt::format("({:g}..{:g})", field.range->x, field.range->y);
    return field.options.empty() ? text : fmt::format("{}({})", text, join(field.options, "|"));
}

class Tool : public SessionTest {
protected:
    Tool() { folder_.write("project/room.yaml", kRoom); }

    Path inProject(const Path& name) const { return folder_.path() / "project" / name; }
    std::string contentOf(const Path& name) const {
        const Result<std::string> bytes = Files().read(inProject(name));
        return bytes ? *bytes : "no file";
    }

    /// Returns the messages.
    std::string run(std::string_view base, std::string_view members,
                    std::vector<import::Assignment> fields = {},
                    std::vector<std::string> clicks = {},
                    script::editor::ToolForm* form = nullptr) {
        diagnostics_ = {};
        const Path file =
            folder_.write("project/Maker.cs",
                          fmt::format("using System.IO; using UnityEditor; using UnityEngine;\n"
                                      "public class Maker : {} {{\n{}\n}}",
                                      base, members));
        EXPECT_TRUE(
            open("project/room.yaml")->runTool({file, std::move(fields), std::move(clicks), form}));
        return toString(diagnostics_);
    }
    /// The menu items and the controls, on one line.
    std::string describe(std::string_view base, std::string_view members,
                         std::vector<import::Assignment> fields = {},
                         std::vector<std::string> clicks = {}) {
        script::editor::ToolForm form;
        EXPECT_THAT(run(base, members, std::move(fields), std::move(clicks), &form),
                    Not(HasSubstr("error")));
        std::vector<std::string> parts = form.menuItems;
        std::ranges::transform(form.controls, std::back_inserter(parts), spelled);
        return join(parts, " ");
    }
    std::string runMenuItem(std::string_view statements,
                            std::vector<import::Assignment> fields = {}) {
        return run("object",
                   fmt::format("[MenuItem(\"Tools/Go\")] static void Go() {{\n{}\n}}", statements),
                   std::move(fields));
    }
};

TEST(UnityEditor, CompilesWhole) {
    Diagnostics diagnostics;
    csharp::Program program(script::editor::unityEditor(), {}, diagnostics);
    EXPECT_TRUE(program.verifyLibrary()) << toString(diagnostics);
}

TEST_F(Tool, AWindowDescribesWhatItShowsAfterTheAnswers) {
    const char* window = R"(
        enum Shape { Round, Flat }
        Shape shape; bool isFine; float size = 2; int side = 1; string file = "a";
        void OnGUI() {
            shape = (Shape)EditorGUILayout.EnumPopup("Shape", shape);
            isFine = EditorGUILayout.Toggle("Fine", isFine);
            if (isFine) size = EditorGUILayout.Slider("Size", size, 1, 5);
            side = EditorGUILayout.Popup("Side", side, new[] { "In", "Out" });
            GUILayout.Label("File");
            file = GUILayout.TextField(file);
            GUILayout.Label("size " + size);
            GUI.enabled = isFine;
            if (GUILayout.Button("Go")) File.WriteAllText("a.txt", "");
        })";
    EXPECT_EQ(describe("EditorWindow", window),
              "Shape=Round(Round|Flat) Fine=0 Side=Out(In|Out) File=a size 2 [-Go]");
    EXPECT_EQ(describe("EditorWindow", window, {{"Fine", "true"}, {"Size", "9"}, {"Side", "In"}}),
              "Shape=Round(Round|Flat) Fine=1 Size=5(1..5) Side=In(In|Out) File=a size 5 [Go]");
    EXPECT_EQ(contentOf("a.txt"), "no file");
}

TEST_F(Tool, AWizardDescribesItsFieldsOnceItsMenuItemIsChosen) {
    const char* wizard = R"(
        public Transform startPlace;
        [MenuItem("A/One")] static void One() { DisplayWizard<Maker>("One", "Make"); }
        [MenuItem("A/Two")] static void Two() { Debug.Log(Selection.count); }
        void OnWizardUpdate() { isValid = startPlace; helpString = isValid ? "" : "Choose"; })";
    EXPECT_EQ(describe("ScriptableWizard", wizard), "A/One A/Two");
    EXPECT_EQ(describe("ScriptableWizard", wizard, {}, {"A/One"}),
              "A/One A/Two Start Place= Choose [-Make]");
    EXPECT_EQ(describe("ScriptableWizard", wizard, {{"Start Place", "spot"}}, {"A/One"}),
              "A/One A/Two Start Place= [Make]");
    EXPECT_EQ(describe("ScriptableWizard", wizard, {}, {"A/Two"}), "A/One A/Two Selection=");
}

TEST_F(Tool, WizardFillsAnAssetAsBakeDoes) {
    const auto bake = [&](Vec3 position, const Path& name) {
        const Path file = inProject(name);
        EXPECT_TRUE(open("project/room.yaml")->bake({position, {}, 8}, {}, file, {}));
        return contentOf(name);
    };
    const std::string expected = bake({0, 1, -3}, "other/room.cubemap");
    ASSERT_NE(bake({0, 50, 0}, "room.cubemap"), expected);
    const char* wizard = R"(
        public Transform from;
        public Cubemap cube;
        [MenuItem("Tools/Cube")] static void Go() { DisplayWizard<Maker>("Cube"); }
        void OnWizardUpdate() { isValid = from && cube; helpString = "Give both"; }
        void OnWizardCreate() {
            var camera = new GameObject().AddComponent<Camera>();
            camera.transform.position = from.position;
            camera.RenderToCubemap(cube);
        })";
    EXPECT_THAT(run("ScriptableWizard", wizard, {{"from", "spot"}}), HasSubstr("Give both"));
    EXPECT_THAT(run("ScriptableWizard", wizard,
                    {{"from", "spot"}, {"cube", inProject("room.cubemap").string()}}),
                HasSubstr("wrote " + inProject("room.cubemap").string()));
    EXPECT_TRUE(contentOf("room.cubemap") == expected);
}

constexpr std::string_view kWindow = R"(
    enum Mode { Flat, Round }
    Mode mode;
    bool more;
    int size, hidden;
    Vector2 offset;
    string note;
    void OnGUI() {
        mode = (Mode)EditorGUILayout.EnumPopup("Mode", mode);
        if (more) size = EditorGUILayout.IntSlider("Face Size", size, 1, 64, GUILayout.Width(9));
        more = EditorGUILayout.Toggle(new GUIContent("More", "a tip"), more);
        offset = EditorGUILayout.Vector2Field("Offset", offset);
        GUILayout.Label("Remark:", EditorStyles.boldLabel);
        note = GUILayout.TextField(note);
        if (GUILayout.Button("Double")) hidden *= 2;
        using (new EditorGUI.DisabledScope(!more)) {
            if (GUILayout.Button("Save"))
                File.WriteAllText("out.txt", $"{mode} {size} {offset.y} {note} {hidden}");
        }
    })";

TEST_F(Tool, WindowTakesFieldsAndClicksInOrder) {
    const std::string messages = run("EditorWindow", kWindow,
                                     {{"face size", "100"},
                                      {"More", "true"},
                                      {"Mode", "round"},
                                      {"Offset", "[1, 2]"},
                                      {"Remark", "a: b"},
                                      {"hidden", "7"}},
                                     {"Double", "Save"});
    EXPECT_EQ(contentOf("out.txt"), "Round 64 2 a: b 14") << messages;
}

TEST_F(Tool, ExplainsWhatNothingTook) {
    EXPECT_THAT(run("EditorWindow", kWindow, {{"Colour", "1"}}, {"Halve"}),
                AllOf(HasSubstr("took --field Colour; there are: Mode, More, Offset"),
                      HasSubstr("took --click Halve; there are: Double")));
    EXPECT_THAT(run("EditorWindow", kWindow, {}, {"Save"}), HasSubstr("'Save' is disabled"));
    EXPECT_THAT(run("EditorWindow", kWindow, {{"More", "true"}, {"Face Size", "big"}}, {"Save"}),
                HasSubstr("whole number"));
    EXPECT_EQ(contentOf("out.txt"), "no file");
}

TEST_F(Tool, ChoosesAmongMenuItems) {
    const char* items = R"(
        [MenuItem("Tools/One %g")] static void One() { Debug.Log(Application.isPlaying); }
        [MenuItem("Tools/Two")] static void Two() { Debug.Log(Selection.activeTransform.position.z); }
        [MenuItem("Tools/Two", true)] static bool CanTwo() => Selection.activeTransform;)";
    EXPECT_THAT(run("object", items), HasSubstr("there are: Tools/One, Tools/Two"));
    EXPECT_THAT(run("object", items, {}, {"One"}), HasSubstr("note: False"));
    EXPECT_THAT(run("object", items, {}, {"Tools/Two"}), HasSubstr("is disabled"));
    EXPECT_THAT(run("object", items, {{"Selection", "spot"}}, {"Two"}), HasSubstr("note: -3"));
}

TEST_F(Tool, SavesAPictureAndLoadsItAsAnAsset) {
    const std::string messages = runMenuItem(R"(
        var made = new Texture2D(1, 2);
        made.SetPixels(new[] { Color.red, Color.blue });
        string path = EditorUtility.SaveFilePanel("Save", Application.dataPath, "usual", "png");
        File.WriteAllBytes(path, made.EncodeToPNG());
        var loaded = AssetDatabase.LoadAssetAtPath<Texture2D>(path);
        Debug.Log(AssetDatabase.GetAssetPath(loaded) + " " + loaded.GetPixel(0, 0).r);)",
                                             {{"Save", "Assets/two.png"}});
    EXPECT_THAT(messages, HasSubstr("note: Assets/two.png 1"));
    const Result<image::Decoded> picture = image::readImage({}, inProject("Assets/two.png"));
    ASSERT_TRUE(picture);
    EXPECT_EQ(picture->image.pixel(0, 0), Vec4(0, 0, 1, 1));
}

TEST_F(Tool, CreatesAMaterialAndWritesItBackOnlyIfChanged) {
    folder_.write("project/Own.shader",
                  R"(Shader "Own" { Properties { _Size ("", Float) = 1 } SubShader { Pass {} } })");
    EXPECT_THAT(runMenuItem(R"(
        var made = new Material(AssetDatabase.LoadAssetAtPath<Shader>("Own.shader"));
        made.SetFloat("_Size", 3);
        AssetDatabase.CreateAsset(made, "own.mat");)"),
                HasSubstr("own.mat ["));
    const std::string load = R"(var own = AssetDatabase.LoadAssetAtPath<Material>("own.mat");)";
    EXPECT_THAT(runMenuItem(load), Not(HasSubstr("wrote")));
    const std::string messages =
        runMenuItem(load + R"(own.SetFloat("_Size", 2 * own.GetFloat("_Size"));)");
    EXPECT_THAT(contentOf("own.mat"), HasSubstr("_Size: 6")) << messages;
}

TEST_F(Tool, WritesOnlyAssetsInsideTheProject) {
    const Path outside = folder_.write("outside/kept.txt", "kept");
    std::filesystem::create_directory_symlink(outside.parent_path(), inProject("door"));
    std::filesystem::create_symlink("Maker.cs", inProject("alias.txt"));
    for (const std::string& path : std::vector<std::string>{
             "../outside/kept.txt", "a/../../outside/kept.txt", "..\\outside\\kept.txt",
             outside.string(), "door/kept.txt", "alias.txt", ".git/a.txt", ".a.png", "New.cs",
             "run.sh", "a.shader", "a.png.meta", "Packages/manifest.json", ""}) {
        EXPECT_THAT(runMenuItem(fmt::format(R"(File.WriteAllText(@"{}", "spoilt");)", path)),
                    AllOf(HasSubstr("a script cannot use"), Not(HasSubstr("wrote"))))
            << path;
    }
    EXPECT_EQ(*Files().read(outside), "kept");
    EXPECT_THAT(runMenuItem(R"(File.ReadAllText("room.yaml");)"), HasSubstr("[unsupported]"));
    EXPECT_THAT(runMenuItem(R"(AssetDatabase.LoadMainAssetAtPath("door/kept.txt");)"),
                HasSubstr("through a link"));
}

TEST_F(Tool, LeavesTheScenesScriptsAsleep) {
    folder_.write("project/Loud.cs", "public int volume; void Awake() { volume = 11; }");
    folder_.write("project/room.yaml",
                  "objects: [{name: spot, scripts: [{file: Loud.cs, fields: {volume: 2}}]}]");
    EXPECT_THAT(runMenuItem(R"(var loud = Object.FindObjectOfType<Loud>();
        Debug.Log(loud.volume + " " + loud.gameObject.AddComponent<Loud>().volume);)"),
                HasSubstr("note: 2 0"));
}

}  // namespace
}  // namespace shadekiln::session
