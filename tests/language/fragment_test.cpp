#include "engine/language/fragments/fragment.h"

#include <gmock/gmock.h>

namespace shadekiln::language {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kPlainShader = R"(Shader "Plain" {
    Properties {
        _Tint ("Tint", Color) = (1, 1, 1, 1)
    }
    SubShader {
        LOD 100
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            half4 _Tint, _Glow;

            struct v2f { float4 pos : SV_POSITION; };

            // Places the vertex.
            v2f vert(float4 p : POSITION) { v2f o; o.pos = p; return o; }

            half4 frag(v2f i) : SV_Target {
                half3 lit = shine(_Tint.rgb);
                return half4(lit, 1);
            }
            ENDCG
        }
    }
}
)";

std::string pasted(std::string_view fragment, std::string_view text = kPlainShader,
                   const Path& file = "a.shader", int line = 0) {
    const std::optional<PlacedFragment> placed = placeFragment(file, text, fragment, line);
    return placed ? placed->text : "at the cursor";
}

std::string plainShaderWith(std::string_view old, std::string_view instead) {
    return std::string(kPlainShader).replace(kPlainShader.find(old), old.size(), instead);
}

TEST(Fragment, PropertiesReplaceTheirNamesakesAndJoinTheRest) {
    const std::string expected = plainShaderWith("_Tint (\"Tint\", Color) = (1, 1, 1, 1)",
                                                 "_Tint (\"Hue\", Color) = (1,0,0,1) // red\n      "
                                                 "  [Normal] _Map (\"Map\", 2D) = \"bump\" {}");
    const std::string lines =
        "\t_Tint (\"Hue\", Color) = (1,0,0,1) // red\n\t[Normal] _Map (\"Map\", 2D) = \"bump\" "
        "{}\n";
    EXPECT_EQ(pasted(lines), expected);
    EXPECT_EQ(pasted("Properties\n{\n" + lines + "}"), expected);
}

TEST(Fragment, AShaderWithoutPropertiesGetsTheBlock) {
    EXPECT_EQ(pasted("_A (\"A\", Float) = 1", "Shader \"S\" {\n    SubShader {}\n}"),
              "Shader \"S\" {\n    Properties {\n        _A (\"A\", Float) = 1\n    }\n\n    "
              "SubShader {}\n}");
}

TEST(Fragment, AVariableLeavesTheDeclarationThatItShared) {
    EXPECT_EQ(pasted("float4 _Tint;\n   float _Size;"),
              plainShaderWith("half4 _Tint, _Glow;",
                              "half4 _Glow;\n            float4 _Tint;\n            float _Size;"));
    EXPECT_THAT(pasted("float _Glow;"), HasSubstr("half4 _Tint;\n            float _Glow;"));
}

TEST(Fragment, AFunctionReplacesItsNamesakeAndKeepsTheComment) {
    EXPECT_EQ(pasted("v2f vert()\n\t\t{\n\t\t\treturn (v2f)0;\n\t\t}"),
              plainShaderWith(
                  "v2f vert(float4 p : POSITION) { v2f o; o.pos = p; return o; }",
                  "v2f vert()\n            {\n                return (v2f)0;\n            }"));
}

TEST(Fragment, ANewFunctionComesBeforeItsFirstUseOrTheEntryPoints) {
    EXPECT_THAT(pasted("half3 shine(half3 c) { return c; }"),
                HasSubstr("{ return c; }\n\n            half4 frag"));
    EXPECT_THAT(pasted("half idle() { return 0; }"),
                HasSubstr("{ return 0; }\n\n            // Places the vertex."));
    EXPECT_THAT(pasted("v2f wrapped() { return vert(0); }"),
                HasSubstr("return o; }\n\n            v2f wrapped()"));
}

TEST(Fragment, OverloadsDoNotReplaceEachOther) {
    const std::string text =
        pasted("half f(half x) { return x; }\nhalf f(half2 x) { return x.y; }");
    EXPECT_THAT(text, HasSubstr("f(half x)"));
    EXPECT_THAT(text, HasSubstr("f(half2 x)"));
}

TEST(Fragment, ADirectiveReplacesItsLike) {
    EXPECT_EQ(pasted("7\t`#pragma fragment other`"),
              plainShaderWith("fragment frag", "fragment other"));
    EXPECT_EQ(pasted("#include \"UnityCG.cginc\""), kPlainShader);
    EXPECT_THAT(pasted("#pragma target 3.0"),
                HasSubstr(".cginc\"\n            #pragma target 3.0\n"));
}

TEST(Fragment, LocalsReviseTheFunctionThatHasTheirNamesakes) {
    EXPECT_EQ(pasted("half k = 2;\nhalf3 lit = k;"),
              plainShaderWith("half3 lit = shine(_Tint.rgb);",
                              "half k = 2;\n                half3 lit = k;"));
}

TEST(Fragment, ATextureThatNothingDeclaresGetsAPropertyAndAVariable) {
    const std::string text = pasted("half3 shine(half3 c) { return tex2D(_Steps, c.xy); }");
    EXPECT_THAT(text, HasSubstr("_Steps (\"Steps\", 2D) = \"white\" {}"));
    EXPECT_THAT(text, HasSubstr("sampler2D _Steps;"));
    EXPECT_THAT(pasted("half2 moved(half2 uv) { return TRANSFORM_TEX(uv.yx, _Steps); }"),
                HasSubstr("float4 _Steps_ST;"));
    EXPECT_THAT(pasted("half f() { return tex2D(_CameraDepthTexture, 0); }"),
                Not(HasSubstr("sampler2D")));
}

TEST(Fragment, APassReplacesOneOfItsLightModeAndElseIsAdded) {
    EXPECT_THAT(pasted("Pass { Cull Off }"),
                HasSubstr("LOD 100\n        Pass { Cull Off }\n    }"));
    EXPECT_THAT(pasted("Pass { Tags { \"LightMode\" = \"ForwardAdd\" } }"),
                HasSubstr("ENDCG\n        }\n\n        Pass { Tags"));
    EXPECT_THAT(pasted("SubShader { Pass {} }"), HasSubstr("    }\n    SubShader { Pass {} }\n}"));
    EXPECT_THAT(pasted("CGPROGRAM\nint x;\nENDCG"), Not(HasSubstr("frag")));
}

TEST(Fragment, TheCursorChoosesAmongPasses) {
    const std::string two =
        "Shader \"S\" { SubShader {\nPass { CGPROGRAM\nint f() { return 1; }\nENDCG }\n"
        "Pass { CGPROGRAM\nint f() { return 2; }\nENDCG } } }";
    const std::string text = pasted("int f() { return 3; }", two, "a.shader", 6);
    EXPECT_THAT(text, HasSubstr("return 1"));
    EXPECT_THAT(text, Not(HasSubstr("return 2")));
}

TEST(Fragment, AWholeShaderLosesWhatThePagePutAroundIt) {
    const std::string shader = "Shader \"S\" {\n  SubShader {} // 注释\n}\n";
    for (const std::string_view page :
         {"1\n2\n3\nShader \"S\" {\n  SubShader {} // 注释\n}",
          "1 Shader \"S\" {\r\n2   SubShader {} // 注释\r\n3 }",
          "```hlsl\nShader \"S\" {\n\u00A0\u00A0SubShader {} // 注释\n}\n```",
          "Here it is:\nShader \"S\" {\n  SubShader {} // 注释\n}That's all (for now).",
          "代码如下：\nShader \"S\" {\n  SubShader {} // 注释\n}然后新建一个球体。"})
        EXPECT_EQ(pasted(page), shader) << page;
}

TEST(Fragment, ProseAfterAFunctionIsLeftOut) {
    const std::string expected = pasted("half idle() { return 0; }");
    EXPECT_EQ(pasted("half idle() { return 0; }其余不变，见 frag 函数。"), expected);
    EXPECT_EQ(pasted("half idle() { return 0; }The rest stays."), expected);
}

TEST(Fragment, AnythingElseBelongsAtTheCursor) {
    for (const std::string_view text :
         {"", "lit", "lit *= 2;", "return lit;", "half other = 1;", "half3 lit = shine(_Tint.rgb);",
          "if (a) { b = 1; } else if (c) { b = 2; }", "half f() {", "} }", "#if A", "Cull Off",
          "0.5", R"(Tags { "Queue" = "Transparent" })", "half f() { ENDCG }", "[", "#"})
        EXPECT_EQ(pasted(text), "at the cursor") << text;
    EXPECT_EQ(pasted("half _A;", "", "a.yaml"), "at the cursor");
    EXPECT_EQ(pasted(std::string(kMaxFragmentBytes, ' ') + "half _A;"), "at the cursor");
}

TEST(Fragment, EveryCutOfAShaderCanTakeEveryCutOfAnother) {
    for (size_t size = 0; size < kPlainShader.size(); size += 3) {
        const std::string_view head = kPlainShader.substr(0, size);
        const std::string_view tail = kPlainShader.substr(size);
        for (const std::string_view file : {"a.shader", "a.cginc", "a.cs"}) {
            EXPECT_FALSE(pasted(tail, head, file).empty());
            EXPECT_FALSE(pasted("half _A;\nhalf f() { return tex2D(_T, 0); }", head, file).empty());
        }
    }
}

TEST(Fragment, ACommentSwallowsNothingThatSharedItsLine) {
    EXPECT_EQ(
        pasted("int a = 2; // two\nint b = a;", "int f() { int a = 1; return a; }", "a.cginc"),
        "int f() { int a = 2; // two\nint b = a;\n return a; }");
}

TEST(Fragment, AnIncludeKeepsItsGuardAroundWhatIsNew) {
    EXPECT_EQ(
        pasted("int g() { return 2; }", "#ifndef A\nint f() { return 1; }\n#endif\n", "a.cginc"),
        "#ifndef A\nint f() { return 1; }\n\nint g() { return 2; }\n#endif\n");
}

TEST(Fragment, MembersGoIntoTheScriptsClass) {
    const std::string script =
        "using UnityEngine;\nclass A : MonoBehaviour\n{\n    void Update() {}\n}\n";
    EXPECT_EQ(pasted("public float speed = 2;\nvoid Update() { speed++; }", script, "A.cs"),
              "using UnityEngine;\nclass A : MonoBehaviour\n{\n    public float speed = 2;\n\n"
              "    void Update() { speed++; }\n}\n");
    EXPECT_EQ(pasted("1\n2\nusing UnityEditor;\nnamespace N { class B {} }", script, "A.cs"),
              "using UnityEditor;\nnamespace N { class B {} }\n");
    EXPECT_EQ(pasted("float speed = 2;", script, "A.cs"), "at the cursor");
}

}  // namespace
}  // namespace shadekiln::language
