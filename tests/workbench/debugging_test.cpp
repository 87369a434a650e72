#include "tests/workbench/fixture.h"

namespace shadekiln::workbench {
namespace {

using testing::HasSubstr;

/// The camera shows x and y from -1 to 1, so `across` runs from -2 at the left to 2 at the right.
constexpr std::string_view kRampShader = R"(Shader "Ramp" { SubShader { Pass { CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#include "Parts.cginc"
struct v2f { float4 pos : SV_POSITION; float x : TEXCOORD0; };
v2f vert(float4 p : POSITION) { v2f o; o.pos = UnityObjectToClipPos(p); o.x = 2 * p.x; return o; }
float4 frag(v2f i) : SV_Target {
float across = twice(i.x);
float sum = 0;
for (int k = 0; k < 10; k++)
sum += sqrt(across) * k;
return float4(1, 0, 0, 1);
}
ENDCG } } })";
constexpr int kAcrossLine = 8;
constexpr int kSumLine = 11;

class WorkbenchDebugger : public WorkbenchTest {
protected:
    WorkbenchDebugger() {
        write("Ramp.shader", kRampShader);
        write("Parts.cginc", "float twice(float x) { return 2 * x; }\n");
        write("a.yaml", R"(antiAliasing: 1
objects: [{name: wall, mesh: quad, scale: 2, material: Ramp.shader}]
textures: {spare: {renderTexture: [16, 8]}}
cameras:
  - {name: side, position: [0, 0, 5], target: spare, clearFlags: color, background: [0, 1, 0]}
  - {name: eye, position: [0, 0, -5], orthographicSize: 1, near: 1, far: 11}
)");
        open("a.yaml");
    }

    static double acrossAt(int x) { return 4 * (x + 0.5) / kSide - 2; }

    void pick(int x) {
        call("pickPixel", {{"at", {(x + 0.5) / kSide, 0.1}}});
        picture();
    }
    void show(Json view) { call("setDebugView", {{"view", std::move(view)}}); }
    Json rows(bool hasAllRounds = false) {
        return call("listFragment", {{"index", 0}, {"hasAllRounds", hasAllRounds}})[0]["rows"];
    }
    /// The last value of that name.
    double valueOf(std::string_view name) {
        double value = NAN;
        for (const Json& row : rows()) {
            for (const Json& note : row.value("notes", Json())) {
                if (note["name"] == name && note["kind"] != "call")
                    value = note["value"]["numbers"][0];
            }
        }
        return value;
    }
};

TEST_F(WorkbenchDebugger, KeepsAPixelsHistoryUpToDate) {
    picture();
    EXPECT_TRUE(state.at("pixelHistory").is_null());
    pick(40);
    const Json fragment = state["pixelHistory"]["fragments"][0];
    EXPECT_EQ(fragment["outcome"], "written");
    EXPECT_EQ(fragment["node"], idOf("wall"));
    EXPECT_EQ(fragment["source"]["path"], "Ramp.shader");
    EXPECT_NEAR(valueOf("across"), acrossAt(40), 1e-4);
    EXPECT_NEAR(valueOf("sum"), 45 * std::sqrt(acrossAt(40)), 1e-3);
    EXPECT_THAT(rows().dump(), HasSubstr(R"("leftOut":[4,9])"));
    EXPECT_THAT(rows(true).dump(), testing::Not(HasSubstr("leftOut")));

    call("writeText", {{"path", "Parts.cginc"}, {"text", "float twice(float x) { return x; }"}});
    picture();
    EXPECT_NEAR(valueOf("across"), acrossAt(40) / 2, 1e-4);
    call("pickPixel", {{"at", nullptr}});
    EXPECT_TRUE(state["pixelHistory"].is_null());
}

TEST_F(WorkbenchDebugger, EvaluatesThePartsOfALine) {
    pick(40);
    const Json found = call(
        "evaluate",
        {{"index", 0}, {"path", "Ramp.shader"}, {"line", kSumLine}, {"column", 8}, {"length", 4}});
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0]["name"], "sqrt(across)");
    EXPECT_EQ(found[0]["count"], 10);
    EXPECT_NEAR(found[1]["value"]["numbers"][0], 9 * std::sqrt(acrossAt(40)), 1e-3);
}

TEST_F(WorkbenchDebugger, PaintsAVariableAndGoesBack) {
    Json view{{"kind", "variable"},
              {"variable", {{"path", "Ramp.shader"}, {"line", kAcrossLine}, {"name", "across"}}},
              {"isStretched", false}};
    show(view);
    EXPECT_NEAR(picture().pixel(30, 5).g, acrossAt(30), 0.004);
    EXPECT_NEAR(state["debugView"]["findings"]["least"]["numbers"][0], acrossAt(0), 1e-4);
    view["isStretched"] = true;
    show(view);
    EXPECT_NEAR(picture().pixel(30, 5).g, 30.0 / (kSide - 1), 0.004);

    view["variable"]["name"] = "acros";
    show(view);
    EXPECT_TRUE(shows({1, 0, 0}));
    EXPECT_THAT(state["debugView"]["findings"]["text"], HasSubstr("did you mean across?"));
    show(nullptr);
    EXPECT_TRUE(state["debugView"].is_null());
}

TEST_F(WorkbenchDebugger, FindsNansWithAPixelToGoTo) {
    show({{"kind", "nans"}});
    EXPECT_EQ(picture().pixel(0, 0), Vec4(1, 0, 1, 1));
    const Json source = state["debugView"]["findings"]["sources"][0];
    EXPECT_EQ(source["source"]["line"], kSumLine);
    EXPECT_EQ(source["pixelCount"], kSide * kSide / 2);
    EXPECT_LT(source["firstPixel"][0], 0.5);
}

TEST_F(WorkbenchDebugger, ShowsTargetsAndDraws) {
    call("watchDraws", {{"isOn", true}});
    EXPECT_TRUE(shows({1, 0, 0}));
    EXPECT_EQ(state["frameDraws"]["draws"][0]["object"], "wall");
    EXPECT_EQ(state["frameDraws"]["targets"][0]["names"][0], "spare");
    EXPECT_EQ(call("previewTarget", {{"index", 0}})["width"], 16);
    EXPECT_EQ(resultBytes.substr(0, 4), std::string_view("\0\xFF\0\xFF", 4));

    // It is twice as wide as it is high.
    show({{"kind", "target"}, {"index", 0}});
    EXPECT_EQ(picture().pixel(0, kSide / 4).g, 1);
    EXPECT_LT(picture().pixel(0, kSide / 4 - 1).g, 0.5f);
    show({{"kind", "draw"}, {"index", 0}, {"attachment", 1}});
    EXPECT_TRUE(shows({1, 1, 1}));
    EXPECT_EQ(state["debugView"]["findings"]["attachments"], Json({"color", "depth"}));

    call("watchDraws", {{"isOn", false}});
    EXPECT_TRUE(shows({1, 0, 0}));
    EXPECT_TRUE(state["frameDraws"].is_null());
}

TEST_F(WorkbenchDebugger, ListsWhatScriptsDrawInUpdateAndRunsThemOnce) {
    write("Count.shader", R"(Shader "Count" { SubShader { Pass { ZTest Always Cull Off CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "UnityCG.cginc"
        float _Count;
        float4 frag() : SV_Target { return _Count / 8; }
        ENDCG } } })");
    write("Count.cs", R"(using UnityEngine;
        public class Count : MonoBehaviour {
            public Shader shader; public Mesh mesh; public Material red;
            RenderTexture target; Material counter; int count;
            void Start() { target = new RenderTexture(4, 4, 0); counter = new Material(shader); }
            void Update() {
                counter.SetFloat("_Count", ++count);
                Graphics.Blit(null, target, counter);
                Graphics.DrawMesh(mesh, Vector3.zero, Quaternion.identity, red, 0);
            }
        })");
    write("b.yaml", R"(cameras: [{position: [0, 0, -5], clearFlags: color, background: [0, 0, 0],
        scripts: [{file: Count.cs, fields: {shader: Count.shader, mesh: quad, red: Ramp.shader}}]}])");
    open("b.yaml");
    call("setPlaying", {{"isPlaying", false}});
    picture();
    call("watchDraws", {{"isOn", true}});
    picture();
    EXPECT_EQ(state["frameDraws"]["lacksScriptDraws"], true);

    call("step");
    EXPECT_TRUE(shows({1, 0, 0}));
    show({{"kind", "draw"}, {"index", 0}, {"attachment", 0}});
    EXPECT_TRUE(shows(Vec3(2.0f / 8)));
    EXPECT_EQ(state["frameDraws"]["draws"][0]["shader"], "Count");
    EXPECT_EQ(state["frameDraws"]["draws"].back()["object"], "transient mesh");
    call("step");
    EXPECT_TRUE(shows(Vec3(3.0f / 8)));
}

TEST_F(WorkbenchDebugger, TakesCallsThatMakeNoSense) {
    EXPECT_EQ(call("listFragment", {{"index", 7}, {"hasAllRounds", false}}), Json::array());
    EXPECT_TRUE(call("previewTarget", {{"index", -1}}).is_null());
    EXPECT_NE(refusal("setDebugView", {{"view", {{"kind", "other"}}}}), "");
    EXPECT_NE(
        refusal(
            "evaluate",
            {{"index", 0}, {"path", "../Other.shader"}, {"line", 1}, {"column", 1}, {"length", 1}}),
        "");
    call("pickPixel", {{"at", {-3, 1e30}}});
    show({{"kind", "draw"}, {"index", 1e12}, {"attachment", 0}});
    EXPECT_TRUE(shows({1, 0, 0}));
    EXPECT_EQ(state["pixelHistory"]["pixel"], Json({0, kSide - 1}));
    EXPECT_EQ(state["debugView"]["findings"]["kind"], "failure");
}

}  // namespace
}  // namespace shadekiln::workbench
