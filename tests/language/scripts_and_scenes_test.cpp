#include <nlohmann/json.hpp>

#include "engine/language/problems.h"
#include "engine/language/scene_schema.h"
#include "tests/language/fixture.h"

namespace shadekiln::language {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

std::string scriptWith(std::string_view body) {
    return fmt::format(
        "using UnityEngine;\npublic class A : MonoBehaviour {{\n"
        "// Degrees a second.\npublic float speed = 2;\nB other;\n"
        "void Start() {{ int elsewhere = 1; }}\nvoid Turn(Light lamp) {{\n{}\n}}\n}}\n",
        body);
}

TEST_F(Editing, CompletesTheMembersOfAScriptsExpressions) {
    save("B.cs", "public class B : UnityEngine.MonoBehaviour { public int count; int secret; }");
    const auto after = [&](std::string_view body) {
        return suggestionsAt(open(scriptWith(body), "A.cs"));
    };
    EXPECT_THAT(after("transform.@"),
                AllOf(IsSupersetOf({"Rotate", "position", "name"}), Not(Contains("get_position"))));
    EXPECT_THAT(after("Vector3.@"), AllOf(Contains("up"), Not(Contains("magnitude"))));
    EXPECT_THAT(after("new Vector3(1, 2, 3).@"), AllOf(Contains("magnitude"), Not(Contains("up"))));
    EXPECT_THAT(after("GetComponent<Renderer>().materials[0].Set@"), Contains("SetFloat"));
    EXPECT_THAT(after("var c = Camera.main;\nif (c.@)"), Contains("fieldOfView"));
    EXPECT_THAT(after("List<Light> all = null;\nforeach (var l in all) l.@"), Contains("range"));
    EXPECT_THAT(after("other.@"), AllOf(Contains("count"), Not(Contains("secret"))));
    EXPECT_THAT(after("s@"), AllOf(IsSupersetOf({"speed", "lamp", "transform", "Mathf", "B", "if"}),
                                   Not(Contains("elsewhere"))));
    EXPECT_THAT(after("// transform.@"), IsEmpty());
    EXPECT_THAT(after("print(\"transform.@\");"), IsEmpty());
}

TEST_F(Editing, ExplainsTheNamesAndCallsOfAScript) {
    const auto at = [&](std::string_view body) { return open(scriptWith(body), "A.cs"); };
    EXPECT_EQ(hover(workspace_, at("lamp.inten@sity = 1;"))->declaration,
              "float Light.intensity { get; set; }");
    EXPECT_EQ(hover(workspace_, at("lamp.range = spe@ed;"))->documentation, "Degrees a second.");
    EXPECT_EQ(lineAt(*findDefinition(workspace_, at("la@mp.range = 1;"))),
              "A.cs: void Turn(Light lamp) {");
    const CallHelp help = *helpWithCall(workspace_, at("Vector3.Lerp(new Vector3(1, 2), @"));
    EXPECT_THAT(help.signatures.at(help.active).declaration,
                HasSubstr("static Vector3 Vector3.Lerp(Vector3 a, Vector3 b, float t)"));
    EXPECT_EQ(help.argument, 1U);
}

TEST_F(Editing, SurvivesEveryUnfinishedScriptAndScene) {
    const std::map<std::string, std::string> texts{
        {"A.cs", "class A { void F(int[] a) { var v = v.x; var l = new List<B<int>>(a[0])?.x; } }"},
        {"a.yaml", "a: {b: [\"c\", {d: 'e'}]} # f\n- - g:\n    h: ]}"}};
    for (const auto& [name, text] : texts) {
        for (size_t length = 0; length <= text.size(); ++length) {
            const Cursor cursor = open(text.substr(0, length), name);
            EXPECT_EQ(complete(workspace_, cursor).replaced.end, cursor.position);
            EXPECT_NO_THROW(std::ignore = hover(workspace_, cursor));
            EXPECT_NO_THROW(std::ignore = helpWithCall(workspace_, cursor));
        }
    }
}

TEST_F(Editing, CompletesTheKeysAndValuesOfASceneFile) {
    const auto in = [&](std::string text) {
        return suggestionsAt(open(std::move(text), "a.yaml"));
    };
    EXPECT_THAT(in("fog: linear\n@"), IsSupersetOf({"objects", "lights"}));
    EXPECT_THAT(in("fog:\n  color: [1, 1, 1]\n  d@"),
                ElementsAre("color", "density", "end", "mode", "start"));
    EXPECT_THAT(in("lights:\n- name: a\n  type: @"),
                testing::UnorderedElementsAre("directional", "point", "spot"));
    EXPECT_THAT(in("lights:\n  - {position: [1, 2, 3],\n     s@}"), Contains("spotAngle"));
    EXPECT_THAT(in("objects: [{mesh: @"), Contains("sphere"));
    EXPECT_THAT(
        in("objects: [{material: [g@]}]\nmaterials:\n  gold: {shader: Standard}\n  'a: b': {}"),
        Contains("gold"));
    EXPECT_THAT(in("materials: {m: {properties: {_MainTex: {@}}}}"), Contains("tiling"));
    EXPECT_THAT(in("fog: linear # @"), IsEmpty());
}

TEST_F(Editing, ExplainsTheKeysOfASceneFile) {
    const Hover found = *hover(workspace_, open("lights: [{shadowStr@ength: 1}]", "a.yaml"));
    EXPECT_EQ(found.declaration, "shadowStrength: number from 0 up to 1");
    EXPECT_EQ(found.documentation, "How dark the shadows are.");
    EXPECT_FALSE(hover(workspace_, open("lights: [{name: ra@nge}]", "a.yaml")));
}

void expectDescriptions(const nlohmann::json& schema) {
    const nlohmann::json properties = schema.value("properties", nlohmann::json::object());
    for (const auto& entry : properties.items()) {
        EXPECT_TRUE(entry.value().contains("description")) << entry.key();
        expectDescriptions(entry.value());
    }
    if (schema.value("additionalProperties", nlohmann::json()).is_object())
        expectDescriptions(schema["additionalProperties"]);
}

TEST(SceneGlossary, DescribesEveryKey) {
    expectDescriptions(nlohmann::json::parse(sceneFileSchema()));
}

TEST_F(Editing, ChecksNoScriptOrSceneFileAsAnInclude) {
    ProblemTracker tracker;
    for (const char* name : {"A.cs", "a.yaml"})
        tracker.noteChange(workspace_, open("", name).file, {});
    EXPECT_EQ(tracker.nextWork(), ProblemTracker::Work::None);
}

}  // namespace
}  // namespace shadekiln::language
