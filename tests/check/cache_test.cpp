#include "tests/check/cached_project.h"

namespace shadekiln::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class CheckCache : public CachedProject {
protected:
    Lines findings() const { return describe(outcome); }
    void writeIncluder(const std::string& name, std::string_view include) {
        write("Assets/" + name + ".shader",
              shader(name, pass(fmt::format("#include \"{}\"", include), "TINT")));
    }
    /// With the least number of variants.
    void writeSurface(std::string_view code) {
        write("Assets/Surface.shader", shader("Surface", fmt::format(R"(CGPROGRAM
            #pragma surface surf Lambert noshadow nolightmap nofog noinstancing exclude_path:deferred exclude_path:prepass
            {}
            struct Input {{ float2 uv_Lacking; }};
            void surf(Input IN, inout SurfaceOutput o) {{ o.Albedo = IN.uv_Lacking.x; }}
            ENDCG)",
                                                                     code)));
    }
};

TEST_F(CheckCache, AnEditCompilesOnlyThePassesThatItReaches) {
    write("Assets/Shared.cginc", "#include \"Deep/Inner.cginc\"");
    write("Assets/Deep/Inner.cginc", "#define TINT 1");
    write("Assets/Own.cginc", "#define TINT 1");
    writeIncluder("A", "Shared.cginc");
    writeIncluder("B", "Own.cginc");
    write("Assets/C.shader", shader("C", pass("#include \"Shared.cginc\"") + pass("")));
    EXPECT_EQ(compiled(), 4U);
    EXPECT_EQ(compiled(), 0U);

    write("Assets/Own.cginc", "#define TINT 1");
    write("Assets/Unused.cginc", "#error unused");
    EXPECT_EQ(compiled(), 0U);
    write("Assets/Deep/Inner.cginc", "#define TINT x");
    EXPECT_EQ(compiled(), 2U);
    EXPECT_THAT(findings(), ElementsAre("error unknown-name"));
    writeIncluder("A", "Own.cginc");
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(CheckCache, AnEditOfAShaderSparesItsOtherPassesAndMovesTheirFindings) {
    const std::string others =
        pass("#pragma shader_feature A\n#if A\nfloat twice;\nfloat twice;\n#endif") +
        pass("", "_Tint");
    write("Assets/A.shader", shader("A", pass("") + others));
    EXPECT_EQ(compiled(), 3U);
    const int line = outcome.findings.at(0).diagnostic.line;

    write("Assets/A.shader", shader("A", pass("\n\n") + others));
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(findings(), ElementsAre("error redefinition A", "error unknown-name"));
    EXPECT_EQ(outcome.findings[0].diagnostic.line, line + 2);

    write("Assets/A.shader",
          R"(Shader "A" { Properties { _Tint ("Tint", Float) = 1 } SubShader { )" + pass("") +
              others + "} }");
    EXPECT_EQ(compiled(), 0U);
    EXPECT_THAT(outcome.findings.back().diagnostic.message, testing::HasSubstr("'float _Tint;'"));
}

TEST_F(CheckCache, ALintFindsCodeThatHasMoved) {
    const std::string text = shader("A", pass("float _Wind;", "_Wind"));
    write("Assets/A.shader", text);
    EXPECT_EQ(compiled(), 1U);
    write("Assets/A.shader", "// One.\n// Two.\n" + text);
    EXPECT_EQ(compiled(), 0U);
    ASSERT_THAT(findings(), ElementsAre("warning never-set"));
    EXPECT_EQ(outcome.findings[0].diagnostic.line, 6);
}

TEST_F(CheckCache, CodeThatAsksForItsLineIsCompiledAgainWhenItMoves) {
    const std::string text = shader("A", pass("#if __LINE__ > 6\n#error late\n#endif"));
    write("Assets/A.shader", text);
    EXPECT_EQ(compiled(), 1U);
    write("Assets/A.shader", "\n\n\n" + text);
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(findings(), ElementsAre("error error-directive"));
}

TEST_F(CheckCache, ANewFileThatASearchNowFindsCounts) {
    options.job.includeFolders = {root / "Extra"};
    write("Extra/Other.cginc", "");
    writeIncluder("A", "tint.cginc");
    EXPECT_EQ(compiled(), 1U);
    EXPECT_EQ(compiled(), 0U);
    EXPECT_THAT(findings(), ElementsAre("error missing-include"));

    for (const char* file : {"Extra/tint.cginc", "Assets/Tint.cginc", "Assets/tint.cginc"}) {
        write(file, "#define TINT 1\n#warning here");
        EXPECT_EQ(compiled(), 1U);
        ASSERT_THAT(findings(), ElementsAre("warning warning-directive"));
        EXPECT_EQ(outcome.findings[0].diagnostic.file, (root / file).string());
    }
}

TEST_F(CheckCache, BorrowedPassesAreThoseOfTheShaderThatHasTheNameNow) {
    write("Assets/User.shader", shader("User", "UsePass \"Lender/MAIN\"", "Fallback \"Lender\""));
    write("Assets/Old.shader", shader("Lender", pass("")));
    options.job.paths = {root / "Assets/User.shader"};
    EXPECT_EQ(compiled(), 1U);
    write("Assets/User.shader", shader("User", "UsePass \"Lender/MAIN\""));
    EXPECT_EQ(compiled(), 0U);

    write("Assets/Old.shader", shader("Retired", pass("")));
    write("Assets/New.shader", shader("Lender", pass("", "lacking")));
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(findings(), ElementsAre("error unknown-name"));
}

TEST_F(CheckCache, AMaterialCompilesAgainOnlyForAVariantThatWasLeftOut) {
    write("Assets/A.shader", shader("A", pass(R"(
        #pragma shader_feature A
        #pragma shader_feature B
        #pragma shader_feature C
        #pragma shader_feature D
        #if A && !B && C && D
        #error three
        #endif)")));
    write("Assets/A.shader.meta", meta());
    options.job.maxVariants = 4;
    EXPECT_EQ(compiled(), 1U);
    write("Assets/A.mat", material("m_ShaderKeywords: A UNKNOWN"));
    EXPECT_EQ(compiled(), 0U);
    EXPECT_THAT(findings(), IsEmpty());
    write("Assets/A.mat", material("m_ShaderKeywords: A C D"));
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(findings(), ElementsAre("error error-directive A C D -B"));
}

TEST_F(CheckCache, EachTargetHasResultsOfItsOwn) {
    write("Assets/A.shader", shader("A", pass(kTellsTargetsApart)));
    std::vector<check::Options> jobs(5, options.job);
    jobs[1].colorSpace = scene::ColorSpace::Linear;
    jobs[2].unityVersion = UnityVersion{2019, 4};
    jobs[3].platform = shaderlab::Platform::Metal;
    jobs[4].vr = true;
    for (const size_t expected : {1, 0}) {
        for (const check::Options& job : jobs) {
            options.job = job;
            EXPECT_EQ(compiled(), expected);
        }
    }
}

TEST_F(CheckCache, WhatABuildStripsIsAskedAgain) {
    write("ProjectSettings/GraphicsSettings.asset",
          asset(30, "GraphicsSettings", "m_FogStripping: 0"));
    write("Assets/Sound.shader", shader("Sound", pass("#pragma multi_compile_fog")));
    write("Assets/Fog.shader",
          shader("Fog", pass("#pragma multi_compile_fog\n#if FOG_EXP\n#error fog\n#endif")));
    EXPECT_EQ(compiled(), 2U);
    EXPECT_THAT(findings(), ElementsAre("warning error-directive FOG_EXP"));
    write("Assets/Room.unity", asset(104, "RenderSettings", "m_Fog: 1"));
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(findings(), ElementsAre("error error-directive FOG_EXP"));
}

TEST_F(CheckCache, ScriptsAllowListsAndBaselinesCompileNothing) {
    write("Assets/A.shader", shader("A", pass("float _Wind, _Rain;", "_Wind + _Rain")));
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(findings(), ElementsAre("warning never-set", "warning never-set"));
    write("Assets/Weather.cs", "class Weather { string name = \"_Wind\"; }");
    options.job.strict = true;
    EXPECT_EQ(compiled(), 0U);
    EXPECT_THAT(findings(), ElementsAre("error never-set"));

    options.updatesBaseline = true;
    EXPECT_EQ(compiled(), 0U);
    EXPECT_EQ(outcome.known, 1U);
    options.updatesBaseline = false;
    write(check::kSettingsFileName, "allow: [never-set]");
    EXPECT_EQ(compiled(), 0U);
    EXPECT_THAT(findings(), ElementsAre("note baseline"));
}

TEST_F(CheckCache, AnIncludeThatIsNoLongerReachedIsNotJudgedByTheBaseline) {
    write("Assets/Outer.cginc", "#define TINT 1\n#include \"Inner.cginc\"");
    write("Assets/Inner.cginc", "#warning known");
    writeIncluder("A", "Outer.cginc");
    options.updatesBaseline = true;
    EXPECT_EQ(compiled(), 1U);
    options.updatesBaseline = false;
    write("Assets/Outer.cginc", "#define TINT 1");
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(CheckCache, WhatOnlyTheAnalysisOfASurfaceShaderIncludesReachesAllItsPasses) {
    write("Assets/Early.cginc", "");
    writeSurface(R"(Texture2D _Late;
        #ifdef SHADER_TARGET_SURFACE_ANALYSIS
        #include "Early.cginc"
        #endif)");
    EXPECT_EQ(compiled(), 2U);
    EXPECT_EQ(compiled(), 0U);
    write("Assets/Early.cginc", "// Changed.");
    EXPECT_EQ(compiled(), 2U);
}

TEST_F(CheckCache, LintsSeeTheSameFactsOfASurfaceShader) {
    writeSurface("");
    EXPECT_EQ(compiled(), 2U);
    EXPECT_EQ(compiled(), 0U);
    EXPECT_THAT(findings(), Contains("warning unknown-property"));
}

TEST_F(CheckCache, WhatOnlyTheScanForPragmasIncludesCounts) {
    options.job.unityVersion = UnityVersion{2019, 4};
    write("Assets/A.shader",
          shader("A", pass("#ifdef NEVER\n#include_with_pragmas \"Model.cginc\"\n#endif\n"
                           "#if SHADER_TARGET > 30\n#error high\n#endif")));
    write("Assets/Model.cginc", "#pragma target 3.0");
    EXPECT_EQ(compiled(), 1U);
    write("Assets/Model.cginc", "#pragma target 5.0");
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(findings(), Contains("error error-directive"));
}

TEST_F(CheckCache, ADamagedEntryIsAMiss) {
    write("Assets/A.shader", shader("A", pass("float _Wind;", "_Wnd")));
    EXPECT_EQ(compiled(), 1U);
    const Files files;
    const Path entry = cacheFolder / files.namesIn(cacheFolder).front();
    const std::string sound = *files.read(entry);
    for (size_t at = 0; at < sound.size(); at += sound.size() / 16) {
        std::string damaged = at % 3 == 0 ? sound.substr(0, at) : sound;
        if (at < damaged.size()) damaged[at] = static_cast<char>(~damaged[at]);
        ASSERT_TRUE(files.write(entry, damaged));
        EXPECT_EQ(compiled(), 1U) << at;
    }
    EXPECT_EQ(compiled(), 0U);
    EXPECT_TRUE(outcome.findings.at(0).diagnostic.fix);
}

TEST_F(CheckCache, AnEditorsRunKeepsNothing) {
    write("Assets/A.shader", shader("A", pass("")));
    options.job.isCancelled = [] { return false; };
    EXPECT_EQ(compiled(), 1U);
    EXPECT_THAT(Files().namesIn(cacheFolder), IsEmpty());
}

}  // namespace
}  // namespace shadekiln::test
