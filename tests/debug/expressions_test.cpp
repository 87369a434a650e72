#include <gmock/gmock.h>

#include "tests/debug/debugging.h"

namespace shadekiln::test {
namespace {

using testing::ElementsAre;

constexpr std::string_view kNested = R"(
#define TWICE(x) ((x) * 2)
float one(float k = 1) { return k; }
float4 frag(v2f i) : SV_Target {
    float2 p = i.world.xy;
    float a = 3 * (dot(p, float2(1, /* ) */ 2)) + one()) - (p.x > 0 ? TWICE(p.y) : 0.5);
    p = p * (float)p[1];
    return a;
})";

class Expressions {
public:
    Expressions(debug::Subject subject, std::string file, std::string text)
        : subject_(std::move(subject)), file_(std::move(file)), text_(std::move(text)) {}

    /// The expressions around the first `marked` within `context`, innermost first.
    debug::Trace around(std::string_view context, std::string_view marked, glm::ivec2 pixel) const {
        const SourceFile source{file_, text_};
        const auto offset = static_cast<uint32_t>(text_.find(context) + context.find(marked));
        const LinePosition at = linePosition({&source, offset});
        const debug::Focus focus{file_, at.line, at.column, static_cast<int>(marked.size())};
        return valueOf(debug::tracePixel(subject_, pixel, focus)).fragments.at(0).trace;
    }

private:
    debug::Subject subject_;
    std::string file_;
    std::string text_;
};

std::vector<std::string> textsOf(const debug::Trace& trace) {
    std::vector<std::string> texts;
    texts.reserve(trace.steps.size());
    for (const debug::Step& step : trace.steps) texts.push_back(step.value.name);
    return texts;
}

TEST_P(Debugging, GivesTheValuesOfTheExpressionsAroundAPlace) {
    writeShader("wall.shader", kNested);
    load(kOneWall);
    const Path file = folder_.path() / "wall.shader";
    const Expressions expressions(subject(), file.string(), valueOf(Files().read(file)));
    const glm::ivec2 pixel(31, 7);
    const Vec2 p = pointOf(pixel);

    const std::string dot = "dot(p, float2(1, /* ) */ 2))";
    const std::string whole = "3 * (" + dot + " + one()) - (p.x > 0 ? TWICE(p.y) : 0.5)";
    const debug::Trace ofDot = expressions.around("(p, float2", "p", pixel);
    EXPECT_THAT(textsOf(ofDot),
                ElementsAre("p", dot, dot + " + one()", "3 * (" + dot + " + one())", whole));
    EXPECT_NEAR(lastOf(ofDot, dot).x, p.x + 2 * p.y, 1e-4);
    EXPECT_NEAR(lastOf(ofDot, whole).x, 3 * (p.x + 2 * p.y + 1) - 2 * p.y, 1e-4);

    EXPECT_NEAR(lastOf(expressions.around("TWICE(p.y)", "TWICE", pixel), "TWICE(p.y)").x, 2 * p.y,
                1e-4);
    EXPECT_THAT(textsOf(expressions.around("(float)p[1]", "p[1]", pixel)),
                ElementsAre("p[1]", "(float)p[1]", "p * (float)p[1]"));
    EXPECT_THAT(textsOf(expressions.around("float a", "float", pixel)), ElementsAre());
}

TEST_P(Debugging, PaintsAnExpression) {
    writeShader("wall.shader", kNested);
    load(kOneWall);
    const auto paint = [&](std::string_view line, const std::string& text, int column = 0) {
        return debug::paintVariable(subject(), {"", lineOf("wall.shader", line), text, column});
    };
    EXPECT_TRUE(shows(valueOf(paint("float a", "p.x>0?TWICE(p.y):0.5")).picture,
                      [](Vec3 p) { return Vec3(p.x > 0 ? 2 * p.y : 0.5f); }));
    // By its name a variable is as the line leaves it, and by its place as the line reads it.
    EXPECT_TRUE(shows(valueOf(paint("p = p", "p")).picture, [](Vec3 p) { return p * p.y; }));
    EXPECT_TRUE(shows(valueOf(paint("p = p", "p", 9)).picture, [](Vec3 p) { return p; }));
    EXPECT_THAT(paint("p = p", "p + 1").error().message,
                testing::HasSubstr("no expression 'p + 1' in this frame; it has (float)p[1], p,"));
}

}  // namespace
}  // namespace shadekiln::test
