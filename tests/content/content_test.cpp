#include <nlohmann/json.hpp>

#include "frontend/workbench/content/lessons.h"
#include "frontend/workbench/content/samples.h"
#include "frontend/workbench/content/templates.h"
#include "image/codec.h"
#include "tests/session/fixture.h"

namespace shadekiln::workbench {
namespace {

using testing::HasSubstr;

class Content : public session::SessionTest {
protected:
    /// Returns the messages.
    std::string drawWithLints(const Path& input) {
        diagnostics_ = {};
        draw(*open(input, {.showsLints = true}));
        return toString(diagnostics_);
    }

    Path create(std::string_view kind, std::string_view name) {
        const std::optional<NewFile> file = fileFromTemplate(kind, name);
        return folder_.write(std::string(name) + file->extension, file->bytes).filename();
    }
};

void expectLinkLeadsSomewhere(const nlohmann::json& step, const std::string& scene,
                              const std::map<std::string, std::string>& files) {
    for (const auto& [key, value] : step.items()) {
        SCOPED_TRACE(value.dump());
        if (key == "file" || key == "tool") {
            EXPECT_THAT(files.at(value), HasSubstr(step.value("line", "")));
        } else if (key == "node") {
            EXPECT_THAT(scene, HasSubstr(fmt::format("name: {},", value.get<std::string>())));
        } else if (key == "material" || key == "texture") {
            EXPECT_THAT(scene, HasSubstr(fmt::format("\n  {}:", value.get<std::string>())));
        } else {
            EXPECT_THAT(key, testing::AnyOf("en", "zh", "line", "debug", "action"));
        }
    }
    const auto backticks = [&](const char* language) {
        return std::ranges::count(step.at(language).get<std::string>(), '`');
    };
    EXPECT_EQ(backticks("en"), backticks("zh")) << step;
}

TEST_F(Content, EachLessonDrawsWithoutAMessageAndItsLinksLeadSomewhere) {
    for (const nlohmann::json& lesson : lessons()) {
        const std::string id = lesson.at("id");
        SCOPED_TRACE(id);
        const std::map<std::string, std::string> files = filesOfLesson(id);
        for (const auto& [name, bytes] : files) folder_.write(Path(id) / name, bytes);
        EXPECT_EQ(drawWithLints(Path(id) / (id + ".yaml")), "");

        EXPECT_EQ(lesson.at("title").size(), 2);
        EXPECT_EQ(lesson.at("summary").size(), 2);
        EXPECT_TRUE(lesson.at("steps").at(0).contains("file"));
        for (const char* part : {"steps", "experiments"}) {
            for (const nlohmann::json& step : lesson.at(part))
                expectLinkLeadsSomewhere(step, files.at(id + ".yaml"), files);
        }
    }
    EXPECT_TRUE(filesOfLesson("../templates/scene").empty());
}

TEST_F(Content, EachTemplateDrawsWithoutAWarning) {
    for (const char* kind :
         {"surface", "unlit", "lit", "imageEffect", "skybox", "emptyShader", "scene"})
        EXPECT_THAT(drawWithLints(create(kind, "New")),
                    testing::Not(testing::ContainsRegex("error|warning")))
            << kind;
    folder_.write("all.yaml",
                  fmt::format("skybox: {{shader: Skybox/Cubemap, properties: {{_Tex: {}}}}}\n"
                              "objects: [{{scripts: [{}, {}]}}]",
                              create("cubemap", "Cube").string(), create("script", "Spin").string(),
                              create("emptyScript", "Idle").string()));
    EXPECT_EQ(drawWithLints("all.yaml"), "");
    EXPECT_FALSE(fileFromTemplate("other", "New"));
}

TEST(Templates, AnyNameGivesValidCode) {
    EXPECT_THAT(fileFromTemplate("script", "2 way-mirror")->bytes,
                HasSubstr("class _2waymirror :"));
    EXPECT_THAT(fileFromTemplate("script", "class")->bytes, HasSubstr("class Class :"));
    EXPECT_THAT(fileFromTemplate("script", "旋转")->bytes, HasSubstr("class 旋转 :"));
    EXPECT_THAT(fileFromTemplate("unlit", "a\"b")->bytes, HasSubstr("\"Custom/ab\""));
    EXPECT_THAT(fileFromTemplate("include", "光 1")->bytes, HasSubstr("#define E585891_INCLUDED"));
}

TEST(Samples, PicturesDecode) {
    for (const Sample& sample : samples()) {
        if (sample.kind == Sample::Kind::Model) continue;
        const Result<image::Decoded> decoded = image::decodeImage(bytesOf(sample), sample.name);
        ASSERT_TRUE(decoded) << sample.name;
        EXPECT_EQ(decoded->image.width() == 6 * decoded->image.height(),
                  sample.kind == Sample::Kind::Cube);
    }
}

TEST_F(Content, ModelsFaceOutwards) {
    folder_.write("Facing.shader", R"(Shader "Facing" { SubShader { Pass { Cull Off CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        #pragma target 3.0
        struct V { float4 p : SV_POSITION; float3 n : NORMAL; };
        V vert(float4 p : POSITION, float3 n : NORMAL) { V v = {UnityObjectToClipPos(p), n}; return v; }
        float4 frag(V v, float side : VFACE) : SV_Target { return float4(side < 0 || v.n.z > 0.5, 1, 0, 1); }
        ENDCG } } })");
    for (const char* name : {"teapot.obj", "knot.obj", "vase.obj"}) {
        folder_.write(name, bytesOf(*findSample(name)));
        folder_.write(
            "a.yaml",
            fmt::format(
                "{{skybox: none, antiAliasing: 1, objects: [{{mesh: {}, material: "
                "Facing.shader}}], cameras: "
                "[{{position: [0, 0, -3], orthographicSize: 0.55, background: [0, 0, 0]}}]}}",
                name));
        const image::Image picture = draw(*open("a.yaml"));
        Vec4 sum(0);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) sum += picture.pixel(x, y);
        }
        EXPECT_GT(sum.g, 200) << name;
        EXPECT_EQ(sum.r, 0) << name;
    }
}

}  // namespace
}  // namespace shadekiln::workbench
