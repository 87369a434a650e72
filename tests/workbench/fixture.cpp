#include "fixture.h"

#include <cstring>
#include <fstream>

#include "image/codec.h"

namespace shadekiln::workbench {

std::string shaderText(std::string_view result) {
    return std::string(R"(Shader "Test/Flat" {
Properties {
    _Color ("Colour", Color) = (1, 0, 0, 1)
    _Level ("Level", Range(0, 1)) = 1
    [Toggle] _Invert ("Invert", Float) = 0
    _MainTex ("Texture", 2D) = "white" {}
}
SubShader { Pass { CGPROGRAM
    #pragma vertex vert_img
    #pragma fragment frag
    #pragma shader_feature _INVERT_ON
    #include "UnityCG.cginc"
    #include "Parts/Tint.cginc"
    float4 _Color, _MainTex_ST; float _Level; sampler2D _MainTex;
    float4 frag(v2f_img i) : SV_Target {
        float2 uv = TRANSFORM_TEX(i.uv, _MainTex);
        float4 c = )") +
           std::string(result) + R"(;
        #if _INVERT_ON
        c = 1 - c;
        #endif
        return c;
    }
ENDCG } } })";
}

Json fileNamed(std::string_view name) {
    return {{"source", "file"}, {"name", name}};
}

Json assetNamed(std::string_view name) {
    return {{"source", "named"}, {"name", name}};
}

float largestDifference(const image::Image& a, const image::Image& b) {
    float largest = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const Vec4 difference = glm::abs(a.pixel(x, y) - b.pixel(x, y));
            largest = std::max({largest, difference.r, difference.g, difference.b});
        }
    }
    return std::round(largest * 255);
}

WorkbenchTest::WorkbenchTest() {
    write("Flat.shader", shaderText(kUsualResult));
    write("Parts/Tint.cginc", "#define TINT 1\n");
}

Path WorkbenchTest::write(const Path& name, std::string_view bytes) {
    using namespace std::chrono_literals;
    create_directories(pathOf(name).parent_path());
    std::ofstream(pathOf(name), std::ios::binary) << bytes;
    last_write_time(pathOf(name),
                    std::filesystem::file_time_type::clock::now() - 1h + ++writeCount_ * 1s);
    return pathOf(name);
}

void WorkbenchTest::writePicture(const Path& name, Vec4 left, Vec4 right) {
    image::Image picture(2, 1, image::Format::Rgba8);
    picture.setPixel(0, 0, left);
    picture.setPixel(1, 0, right);
    ASSERT_TRUE(image::writeImage(Files(), pathOf(name), picture));
    write(name, saved(name));
}

std::string WorkbenchTest::saved(const Path& name) const {
    const Result<std::string> bytes = Files().read(pathOf(name));
    return bytes ? *bytes : "(missing)";
}

void WorkbenchTest::open(const Path& input, stage::InputOptions loading) {
    Options options{.folder = folder.path(), .backups = backups};
    options.drawing.source = {.input = input.empty() ? input : pathOf(input),
                              .loading = std::move(loading)};
    options.drawing.source.host.files = disk;
    workbench_.emplace(options, outbox_);
    picture_ = {};
    call("hello");
    call("setTool", {{"tool", "none"}, {"showsMarks", false}});
    picture();
}

void WorkbenchTest::take(const std::string& bytes) {
    Packet packet = *decodePacket(bytes);
    Json& json = packet.json;
    if (!json.contains("event")) {
        answer_ = std::move(json);
        resultBytes = std::move(packet.bytes);
    } else if (json["event"] == "state") {
        state.update(json["params"]);
    } else if (json["event"] == "filesChanged") {
        changedFiles.merge(json["params"]["paths"].get<std::set<std::string>>());
    } else if (json["event"] == "picture") {
        marks = json["params"];
        ++pictureCount;
        if (marks["isJpeg"] == true) {
            picture_ = image::decodeImage(packet.bytes, "picture.jpg")->image;
            return;
        }
        picture_ = image::Image(marks["width"], marks["height"], image::Format::Rgba8);
        ASSERT_EQ(packet.bytes.size(), picture_.bytes().size());
        std::memcpy(picture_.bytes().data(), packet.bytes.data(), packet.bytes.size());
    }
}

Json WorkbenchTest::answerTo(std::string_view method, Json params, std::string bytes) {
    params.emplace("form", state["form"]);
    workbench_->answer(
        {{{{"id", 1}, {"method", method}, {"params", std::move(params)}}, std::move(bytes)}});
    return answer_;
}

Json WorkbenchTest::call(std::string_view method, Json params, std::string bytes) {
    const std::string given = params.dump();
    Json answer = answerTo(method, std::move(params), std::move(bytes));
    EXPECT_FALSE(answer.contains("error")) << method << given << answer;
    return answer["result"];
}

std::string WorkbenchTest::refusal(std::string_view method, Json params) {
    return answerTo(method, std::move(params), "").value("/error/code"_json_pointer, "");
}

const image::Image& WorkbenchTest::picture() {
    call("wantPicture", {{"width", size}, {"height", size}, {"whileMoving", whileMoving}});
    now_ += kTick;
    workbench_->work(now_);
    return picture_;
}

testing::AssertionResult WorkbenchTest::shows(Vec3 color) {
    if (picture().width() == 0)
        return testing::AssertionFailure() << "no picture: " << state["messages"];
    const Vec3 seen = picture_.pixel(size / 2, size / 2);
    if (state["isOutdated"] == false && glm::distance(seen, color) < 0.01f)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << listOf(seen) << state["messages"];
}

image::Image WorkbenchTest::rendered(const Path& name, stage::InputOptions loading) const {
    Diagnostics diagnostics;
    const auto session =
        session::Session::open({.source = {.input = pathOf(name), .loading = std::move(loading)},
                                .size = glm::ivec2(size)},
                               diagnostics);
    const bool isDrawn = session->load(pathOf(name)) && session->drawFrame();
    EXPECT_EQ(toString(diagnostics), "") << saved(name);
    image::Image picture =
        isDrawn ? *session->picture() : image::Image(size, size, image::Format::Rgba8);
    picture.setSrgb(false);
    return picture;
}

int WorkbenchTest::idOf(std::string_view node) const {
    for (const Json& each : state["hierarchy"]) {
        if (each["name"] == node) return each["id"];
    }
    ADD_FAILURE() << node << " is not in " << state["hierarchy"];
    return 0;
}

Json WorkbenchTest::field(std::string_view id) const {
    for (const Json& group : state["inspector"]) {
        for (const Json& each : group["fields"]) {
            if (each["id"] == id) return each;
        }
    }
    return {};
}

}  // namespace shadekiln::workbench
