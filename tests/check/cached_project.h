#pragma once

#include <filesystem>

#include "engine/check/formats.h"
#include "engine/check/project_check.h"
#include "tests/check/fixture.h"

namespace shadekiln::test {

constexpr std::string_view kTellsTargetsApart = R"(
    #if UNITY_COLORSPACE_GAMMA
    #warning gamma
    #endif
    #if UNITY_VERSION < 202000
    #warning old
    #endif
    #if SHADER_API_METAL
    #warning metal
    #endif
    #if STEREO_INSTANCING_ON
    #warning stereo
    #endif
)";

/// A project that is checked both with a cache and without one.
class CachedProject : public testing::Test {
protected:
    CachedProject() {
        std::filesystem::create_directories(root / "Assets");
        options.job.paths = {root / "Assets"};
        options.job.project = root;
    }

    /// One pass without Unity's includes, so that it compiles in no time.
    static std::string pass(std::string_view code, std::string_view color = "1") {
        return fmt::format(R"(Pass {{ Name "MAIN" HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            {}
            float4 vert(float4 at : POSITION) : SV_POSITION {{ return at; }}
            float4 frag() : SV_Target {{ return {}; }}
            ENDHLSL }})",
                           code, color);
    }
    static std::string shader(std::string_view name, std::string_view passes,
                              std::string_view ending = "") {
        return fmt::format("Shader \"{}\" {{ SubShader {{ {} }} {} }}", name, passes, ending);
    }
    static std::string asset(int classId, std::string_view type, std::string_view fields) {
        return fmt::format("%YAML 1.1\n--- !u!{} &2100000\n{}:\n  {}\n", classId, type, fields);
    }
    static std::string meta() { return "guid: " + std::string(32, 'a'); }
    /// Of the shader that has `meta`.
    static std::string material(std::string_view field) {
        return asset(
            21, "Material",
            fmt::format("m_Shader: {{fileID: 4800000, {}, type: 3}}\n  {}", meta(), field));
    }

    void write(const Path& name, std::string_view text) { folder.write("project" / name, text); }

    /// Expects the same outcome from both checks, and gives how many passes the cache lacked.
    size_t compiled() {
        const check::Outcome expected = check::checkProject(options);
        check::ProjectOptions cached = options;
        cached.job.host.cache = *cache::Cache::open(cacheFolder);
        outcome = check::checkProject(cached);
        EXPECT_EQ(everythingIn(outcome), everythingIn(expected));
        return outcome.compiled;
    }

    TemporaryFolder folder;
    Path root = folder.path() / "project";
    Path cacheFolder = folder.path() / "cache";
    check::ProjectOptions options;
    check::Outcome outcome;

private:
    static std::string everythingIn(const check::Outcome& found) {
        std::string text;
        for (const check::Finding& finding : found.findings)
            text += toString(finding.withKeywords());
        return text + check::write(found, check::Format::Json);
    }
};

}  // namespace shadekiln::test
