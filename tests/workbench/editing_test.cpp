#include "fixture.h"
#include "image/codec.h"

namespace shadekiln::workbench {
namespace {

using testing::HasSubstr;

Json builtIn(std::string_view name) {
    return {{"source", "builtIn"}, {"name", name}};
}

/// Another value that the field takes. Null for one that has none.
Json changedValue(const Json& field) {
    const Json& value = field["value"];
    if (field["kind"] == "switch") return !value.get<bool>();
    if (field["kind"] == "layers") return {0, 3};
    if (field["kind"] == "choice") return field["options"][field["options"][0] == value ? 1 : 0];
    if (field["kind"] == "number") {
        const double step = field["isWhole"] ? 1 : 0.25;
        return value.get<double>() +
               (value.get<double>() + step > field.value("most", 1e9) ? -step : step);
    }
    if (field["kind"] != "vector" && field["kind"] != "color") return {};
    Json numbers = value;
    numbers[0] = numbers[0] == 0.25 ? 0.5 : 0.25;
    return numbers;
}

class Editing : public WorkbenchTest {
protected:
    std::vector<std::string> hierarchy() const {
        std::vector<std::string> lines;
        for (const Json& node : state["hierarchy"])
            lines.push_back(std::string(node["depth"].get<size_t>(), ' ') +
                            node["name"].get<std::string>());
        return lines;
    }

    /// Each field takes a value, shows it, draws as its file does, and is undone to the byte.
    void tryEachField() {
        const std::string before = sceneText();
        const Json groups = state["inspector"];
        for (const Json& group : groups) {
            for (const Json& each : group["fields"]) {
                const Json value = changedValue(each);
                if (value.is_null()) continue;
                const std::string id = each["id"];
                set(id, value);
                const Json shown = field(id)["value"];
                EXPECT_TRUE(value.is_number()
                                ? std::abs(shown.get<double>() - value.get<double>()) < 1e-5
                                : shown == value)
                    << id << " shows " << shown << " for " << value;
                const image::Image live = picture();
                call("reload");
                EXPECT_EQ(largestDifference(picture(), live), 0) << id << '\n' << sceneText();
                call("undo");
                ASSERT_EQ(sceneText(), before) << id;
            }
        }
    }
};

TEST_F(Editing, EveryFieldGivesWhatItsFileGives) {
    size = 12;
    writePicture("two.png", {1, 1, 0, 1}, {0, 1, 1, 1});
    write("scene.yaml", R"(skybox: none
antiAliasing: 1
ambient: [0.2, 0.2, 0.3]
fog: linear
textures: {live: {renderCube: 4}, flat: {renderTexture: 4}, bumps: {file: two.png, fromHeight: true}, plain: two.png}
objects:
  - {name: ball, mesh: sphere, scale: 6, material: {shader: Flat.shader, properties: {_MainTex: plain}}}
  - {mesh: quad, position: [0, 0, 4], scale: 12, material: {shader: Diffuse}}
lights: [{name: lamp, type: spot, position: [0, 0, -6], lookAt: [1, 1, 1], range: 30, shadows: hard}]
cameras: [{name: eye}, {name: cube, target: live}]
reflectionProbes: [{name: probe, resolution: 16}]
)");
    open("scene.yaml");
    call("setPlaying", {{"isPlaying", false}});
    for (const char* node : {"ball", "lamp", "cube", "probe"}) {
        select(node);
        tryEachField();
    }
    for (const char* name : {"live", "flat", "bumps", "plain"}) {
        call("select", {{"selection", {{"kind", "texture"}, {"name", name}}}});
        tryEachField();
    }
    call("select", {{"selection", {{"kind", "settings"}}}});
    tryEachField();
}

TEST_F(Editing, BuildsAMirrorFromNothing) {
    open("");
    call("addNode", {{"what", "quad"}});
    EXPECT_EQ(state["workspace"]["input"], "Scene.yaml");
    set("transform.scale", {40, 40, 1});
    set("object.material0", fileNamed("Flat.shader"));
    set("material0._Color", {1, 1, 1, 1});
    call("addTexture", {{"what", "renderTexture"}});
    set("texture.width", 8);
    set("texture.name", "glass");
    call("addNode", {{"what", "camera"}});
    set("camera.target", assetNamed("glass"));
    set("camera.clearFlags", "color");
    set("camera.cullingMask", Json::array());
    set("camera.background", {0, 1, 0, 1});
    call("applyAsset", {{"asset", assetNamed("glass")}, {"node", idOf("Quad")}});
    EXPECT_TRUE(shows({0, 1, 0})) << sceneText();
    EXPECT_EQ(call("previewField", {{"id", "material0._MainTex"}})["height"], 96);
    EXPECT_EQ(resultBytes.substr(0, 4), std::string("\0\xFF\0\xFF", 4));

    call("select", {{"selection", field("material0._MainTex")["opens"]}});
    EXPECT_EQ(refusal("removeAsset"), "conflict");
    set("texture.name", "mirror");
    EXPECT_TRUE(shows({0, 1, 0}));
    call("save");
    EXPECT_EQ(rendered("Scene.yaml"), picture());
}

TEST_F(Editing, TheFirstEditOfAStageMakesASceneAndAnUndoTakesItBack) {
    open("Flat.shader", {});
    set("material._Level", 0.5);
    const image::Image before = picture();
    select("sun");
    set("light.color", {1, 0, 0});
    EXPECT_EQ(state["workspace"]["input"], "Flat.yaml");
    EXPECT_NE(picture(), before);
    call("undo");
    EXPECT_EQ(state["workspace"]["input"], "Flat.shader");
    EXPECT_THAT(state["files"].dump(), testing::Not(HasSubstr("\"isUnsaved\":true")));
    EXPECT_EQ(picture(), before);
    call("redo");
    EXPECT_THAT(sceneText(), HasSubstr("_Level: 0.5"));
}

TEST_F(Editing, ANewParentKeepsASmallScale) {
    write("scene.yaml",
          "objects: [{name: big, scale: 100}, {name: small, mesh: cube, scale: 0.01}]");
    open("scene.yaml");
    call("setParent", {{"id", idOf("small")}, {"parent", idOf("big")}});
    select("small");
    EXPECT_EQ(field("transform.scale")["value"], Json({0.0001, 0.0001, 0.0001}));
}

TEST_F(Editing, ANumberMeansTheObjectThatThePageHasSeen) {
    write("scene.yaml", "objects: [{name: a}, {name: b}]");
    open("scene.yaml");
    const int id = idOf("a");
    write("scene.yaml", "objects: [{name: c}, {name: a}, {name: b}]");
    call("removeNode", {{"id", id}});
    EXPECT_EQ(sceneText(), "objects: [{name: c}, {name: b}]");
}

TEST_F(Editing, DuplicatesAndRemovesALargeBranch) {
    constexpr size_t kChildren = 1000;
    std::string text =
        "lights:\n- {name: lamp, parent: top}\nobjects:\n- name: top  # Mine.\n- {mesh: quad, "
        "parent: top}\n";
    for (size_t i = 0; i < kChildren; ++i) text += fmt::format("- {{name: c{}, parent: top}}\n", i);
    write("scene.yaml", text);
    open("scene.yaml");
    const size_t before = state["hierarchy"].size();
    call("duplicateNode", {{"id", idOf("top")}});
    EXPECT_EQ(state["hierarchy"].size(), before + kChildren + 3);
    EXPECT_EQ(state["selection"]["id"], idOf("top2"));
    for (const char* part : {"{name: lamp2, parent: top2}", "{mesh: quad, parent: top2}",
                             "{name: c1000, parent: top2}", "# Mine."})
        EXPECT_THAT(sceneText(), testing::HasSubstr(part));
    call("removeNode", {{"id", idOf("top2")}});
    EXPECT_EQ(sceneText(), text);
}

TEST_F(Editing, ParentsDuplicatesRenamesAndRemovesBranches) {
    write("scene.yaml",
          "objects:\n  - {mesh: cube, position: [2, 0, 0], rotation: [0, 90, 0], scale: 2}\n"
          "  - {name: ball, mesh: sphere, position: [2, 0, -4]}\n");
    open("scene.yaml");
    const image::Image before = picture();
    call("setParent", {{"id", idOf("ball")}, {"parent", idOf("cube (1)")}});
    select("ball");
    EXPECT_EQ(field("transform.position")["value"], Json({2, 0, 0}));
    EXPECT_EQ(field("transform.scale")["value"], Json({0.5, 0.5, 0.5}));
    EXPECT_LE(largestDifference(picture(), before), 1);
    EXPECT_EQ(refusal("setParent", {{"id", idOf("cube")}, {"parent", idOf("ball")}}),
              "parent-cycle");

    call("duplicateNode", {{"id", idOf("cube")}});
    set("transform.name", "crate: #2");
    EXPECT_EQ(refusal("setField", {{"id", "transform.name"}, {"value", "ball"}}), "duplicate");
    EXPECT_THAT(hierarchy(), testing::ElementsAre("cube", " ball", "crate: #2", " ball2",
                                                  "Directional Light", "Main Camera"));
    call("removeNode", {{"id", idOf("cube")}});
    call("removeNode", {{"id", idOf("Directional Light")}});
    EXPECT_EQ(refusal("removeNode", {{"id", idOf("Main Camera")}}), "no-camera");
    EXPECT_THAT(hierarchy(), testing::ElementsAre("crate: #2", " ball2", "Main Camera"));
}

TEST_F(Editing, ARefusedValueChangesNothingAndAGestureIsOneStep) {
    write("scene.yaml", kWallScene);
    open("scene.yaml");
    select("Main Camera");
    EXPECT_EQ(refusal("setField", {{"id", "camera.far"}, {"value", 0.1}}), "bad-argument");
    EXPECT_EQ(refusal("setField", {{"id", "camera.far"}, {"value", "x"}}), "usage");
    EXPECT_EQ(sceneText(), kWallScene);
    EXPECT_EQ(state["workspace"]["canUndo"], false);
    EXPECT_TRUE(shows({1, 0, 0}));

    for (const int degrees : {50, 40, 30})
        call("setField", {{"id", "camera.fieldOfView"}, {"value", degrees}, {"gesture", 1}});
    call("undo");
    EXPECT_EQ(state["workspace"]["hasUnsavedWork"], false);
    call("redo");
    EXPECT_EQ(field("camera.fieldOfView")["value"], 30);
    call("resetField", {{"id", "camera.fieldOfView"}});
    EXPECT_EQ(field("camera.fieldOfView")["value"], 60);
}

TEST_F(Editing, GivesAScriptItsFields) {
    write("Paint.cs", R"(using UnityEngine;
class Paint : MonoBehaviour {
    public enum Mode { Plain, Doubled }
    [System.Serializable] public class Stop { public float weight = 1; public Color color; }
    [Header("Look"), Range(0, 2)] public float level = 0.25f;
    public Mode mode;
    public Material paint;
    public Transform source;
    public Stop[] stops;
    [HideInInspector] public int hidden;
    void Start() {
        if (paint && source && stops.Length > 1)
            paint.color = stops[1].color * level * (mode == Mode.Doubled ? 2 : 1) * source.localScale.z;
    }
})");
    write("scene.yaml",
          "materials: {m: Flat.shader}\nobjects: [{name: wall, mesh: quad, material: m, scale: "
          "20}, {scale: 2}]");
    open("scene.yaml");
    set("add.addScript", fileNamed("Paint.cs"));
    EXPECT_EQ(
        field("script0.fields.level"),
        R"({"id": "script0.fields.level", "key": "level", "label": "level", "headers": ["Look"], "kind": "number",
                  "value": 0.25, "isWhole": false, "least": 0, "most": 2, "power": 1, "isSet": false})"_json);
    EXPECT_TRUE(field("script0.fields.hidden").is_null());
    EXPECT_THAT(call("fieldChoices", {{"id", "script0.fields.paint"}}),
                testing::Contains(assetNamed("m")));
    set("script0.fields.mode", "Doubled");
    set("script0.fields.paint", assetNamed("m"));
    set("script0.fields.source", assetNamed("empty (2)"));
    set("script0.fields.stops", 2);
    set("script0.fields.stops[1].color", {0, 0.5, 1, 1});
    EXPECT_TRUE(shows({0, 0.5f, 1})) << sceneText();

    call("removeNode", {{"id", idOf("empty")}});
    EXPECT_TRUE(shows({1, 0, 0})) << sceneText();
    select("wall");
    call("removeGroup", {{"id", "script0"}});
    EXPECT_THAT(sceneText(), testing::Not(HasSubstr("Paint")));
}

TEST_F(Editing, SkiesEffectsAndAnotherShader) {
    write("scene.yaml", "objects: []\n");
    open("scene.yaml");
    writePicture("green.png", {0, 1, 0, 1}, {0, 1, 0, 1});
    call("applyAsset", {{"asset", builtIn("Mobile/Skybox")}, {"node", nullptr}});
    set("skybox._FrontTex", fileNamed("green.png"));
    EXPECT_TRUE(shows({0, 1, 0})) << sceneText();
    set("skybox.shader", builtIn("Skybox/Procedural"));
    EXPECT_THAT(sceneText(), testing::Not(HasSubstr("_FrontTex")));
    call("undo");

    select("Main Camera");
    set("add.addEffect", fileNamed("Flat.shader"));
    set("effectMaterial0._Invert", true);
    set("effect0.pass", 0);
    set("effectMaterial0._Color", {1, 1, 1, 1});
    EXPECT_TRUE(shows({1, 0, 1})) << sceneText();
    call("removeGroup", {{"id", "effect0"}});
    EXPECT_TRUE(shows({0, 1, 0}));
}

TEST_F(Editing, NewThingsStandSideBySideOnTheFloor) {
    write("huge.obj", "v 0 100 0\nv 200 100 0\nv 0 300 0\nf 1 3 2\n");
    open("");
    call("addNode", {{"what", "sphere"}});
    EXPECT_EQ(field("transform.position")["value"][1], 0.5);
    call("addNode", {{"what", "capsule"}});
    EXPECT_EQ(field("transform.position")["value"][0], 1.5);
    EXPECT_EQ(field("transform.position")["value"][1], 1);
    call("open", {{"path", "huge.obj"}});
    EXPECT_EQ(field("transform.scale")["value"], Json({0.01, 0.01, 0.01}));
    EXPECT_EQ(field("transform.position")["value"][1], -1);

    set("object.material0", builtIn("Unlit/Color"));
    set("object.material0", fileNamed("Flat.shader"));
    EXPECT_THAT(sceneText(), testing::Not(HasSubstr("Unlit")));

    set("material0._MainTex", {{"source", "sample"}, {"name", "noise.png"}});
    call("applyAsset", {{"asset", builtIn("Unlit/Texture")}, {"node", idOf("huge")}});
    EXPECT_EQ(field("material0._MainTex")["value"], fileNamed("noise.png"));
    call("applyAsset", {{"asset", builtIn("Unlit/Color")}, {"node", idOf("huge")}});
    EXPECT_EQ(state["messages"], Json::array());

    call("select", {{"selection", {{"kind", "texture"}, {"name", "noise.png"}}}});
    EXPECT_EQ(call("previewField", {{"id", "texture.file"}})["width"], 96);
}

TEST_F(Editing, MakesNormalsFromTheHeightsInASlot) {
    std::string text = shaderText("float4(UnpackNormal(tex2D(_MainTex, uv)), 1)");
    write("Flat.shader", text.replace(text.find("white"), 5, "bump"));
    writePicture("level.png", Vec4(1), Vec4(1));
    open("Flat.shader");
    set("material._MainTex", fileNamed("level.png"));
    set("material._MainTex.fromHeight", true);
    EXPECT_EQ(field("material._MainTex.fromHeight")["value"], true);
    EXPECT_TRUE(shows({0, 0, 1})) << sceneText();
}

TEST_F(Editing, BakesAtAnObjectIntoADraft) {
    write("scene.yaml", R"(objects:
  - {name: ball, mesh: sphere, material: Flat.shader}
  - {mesh: cube, material: {shader: Unlit/Color, properties: {_Color: [0, 0, 1]}}, position: [3, 0, 0]}
)");
    open("scene.yaml");
    call("bake", {{"id", idOf("ball")}, {"size", 16}, {"path", "cube.png"}});
    EXPECT_FALSE(exists(pathOf("cube.png")));
    call("readFile", {{"path", "cube.png"}});
    EXPECT_EQ(Vec3(image::decodeImage(resultBytes, "cube.png")->image.pixel(40, 24)), Vec3(0, 0, 1))
        << "the middle of +X";
}

/// The camera sees 10 units from side to side, so a tenth of the picture is one unit.
class Gizmos : public WorkbenchTest {
protected:
    Gizmos() {
        size = 320;
        write("scene.yaml", R"(skybox: none
antiAliasing: 1
cameras: [{position: [0, 0, -10], orthographicSize: 5, background: [0, 0, 0]}]
objects:
  - {name: holder, scale: 2}
  - {name: box, parent: holder, mesh: cube, material: Flat.shader}
  - {name: behind, mesh: quad, material: Flat.shader, position: [2, 0, 3], scale: [4, 1, 1]}
)");
        open("scene.yaml");
    }

    void drag(std::string_view tool, std::string_view handle, Vec2 from, Vec2 to,
              bool snaps = false) {
        call("setTool", {{"tool", tool}, {"showsMarks", true}});
        ++gesture_;
        for (const Vec2 place : {(from + to) / 2.0f, to})
            call("dragHandle", {{"name", handle},
                                {"from", listOf(from)},
                                {"to", listOf(place)},
                                {"snaps", snaps},
                                {"gesture", gesture_}});
    }

private:
    int gesture_ = 0;
};

TEST_F(Gizmos, PickTheNearestObjectAndOutlineIt) {
    EXPECT_EQ(call("nodeAt", {{"at", {0.55, 0.5}}})["id"], idOf("box"));
    EXPECT_EQ(call("nodeAt", {{"at", {0.8, 0.5}}})["id"], idOf("behind"));
    EXPECT_EQ(call("nodeAt", {{"at", {0.2, 0.5}}})["id"], nullptr);

    const image::Image plain = picture();
    call("setTool", {{"tool", "move"}, {"showsMarks", true}});
    select("holder");
    const image::Image outlined = picture();
    std::vector<int> changed;
    for (int x = 0; x < size; ++x) {
        if (plain.pixel(x, 140) != outlined.pixel(x, 140)) changed.push_back(x);
    }
    EXPECT_THAT(changed, testing::ElementsAre(126, 127, 192, 193));
    EXPECT_EQ(marks["handles"][0],
              R"({"name": "x", "shape": "arrow", "points": [[0.5, 0.5], [0.8, 0.5]]})"_json);
    call("screenshot");
    EXPECT_EQ(image::decodeImage(resultBytes, "picture.png")->image, plain);
}

TEST_F(Gizmos, MoveTurnAndScaleInTheParentsSpace) {
    select("box");
    drag("move", "x", {0.6f, 0.5f}, {0.8f, 0.1f});
    EXPECT_EQ(field("transform.position")["value"], Json({1, 0, 0}));
    drag("move", "xy", {0.7f, 0.5f}, {0.51f, 0.39f}, true);
    EXPECT_EQ(field("transform.position")["value"], Json({0, 0.5, 0}));
    call("undo");
    call("undo");
    drag("scale", "y", {0.5f, 0.2f}, {0.5f, 0.05f});
    EXPECT_EQ(field("transform.scale")["value"], Json({1, 1.5, 1}));
    // From +X to +Y, which is a positive turn about +Z.
    drag("turn", "z", {0.8f, 0.5f}, {0.5f, 0.2f});
    EXPECT_EQ(field("transform.rotation")["value"], Json({0, 0, 90}));
}

TEST_F(Gizmos, KeysSteerWhatIsControlled) {
    select("holder");
    set("motion.control", "wasd");
    call("holdKeys", {{"keys", {"D"}}});
    for (int frame = 0; frame < 3; ++frame) picture();
    EXPECT_EQ(field("transform.position")["value"], Json({1.25, 0, 0}));
    call("holdKeys", {{"keys", Json::array()}});
    call("undo");
    EXPECT_EQ(field("transform.position")["value"], Json({0, 0, 0}));
}

}  // namespace
}  // namespace shadekiln::workbench
