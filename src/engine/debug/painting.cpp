#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <set>

#include "base/path.h"
#include "base/text.h"
#include "engine/debug/overlay.h"
#include "engine/debug/recorder.h"
#include "engine/debug/rewrites.h"

namespace shadekiln::debug {
namespace {

using hlsl::Event;

constexpr float kUnpainted = std::numeric_limits<float>::lowest();

bool isExpression(const VariableName& wanted) {
    return wanted.column > 0 || wanted.name.find_first_of("(+-*/%<>=!&|^?~") != std::string::npos;
}

std::string withoutSpaces(std::string_view text) {
    return join(split(text, " \t\r\n"), "");
}

/// The components of the event that the name asks for. None if it is about another variable.
std::vector<size_t> componentsNamed(std::string_view name, const Event& event) {
    const bool isWhole =
        event.kind == Event::Kind::Expression && withoutSpaces(name) == withoutSpaces(event.name);
    if (event.kind == Event::Kind::Expression ? !isWhole : !name.starts_with(event.name)) return {};
    if (event.rows > 1) return {};
    std::string_view swizzle = isWhole ? "" : name.substr(event.name.size());
    if (swizzle.empty()) swizzle = std::string_view(".xyzw").substr(0, 1 + event.values.size());
    if (!swizzle.starts_with('.') || swizzle.size() > 5) return {};
    std::vector<size_t> components;
    for (const char letter : swizzle.substr(1)) {
        const size_t place = std::string_view("xyzwrgba").find(letter);
        if (place == std::string_view::npos || place % 4 >= event.values.size()) return {};
        components.push_back(place % 4);
    }
    return components;
}

/// Whether `ending` is empty, or is whole names at the end of a path: Rim.shader is not
/// MyRim.shader.
bool endsWithNames(std::string_view path, std::string_view ending) {
    if (!path.ends_with(ending)) return false;
    path.remove_suffix(ending.size());
    return ending.empty() || ending.starts_with('/') || path.empty() || path.ends_with('/');
}

/// What the drawn shaders have in place of a variable that they lack.
class Alternatives {
public:
    explicit Alternatives(const VariableName& wanted) : wanted_(wanted) {}

    void note(const Event& event, int line) {
        lineRuns_ = lineRuns_ || line == wanted_.line;
        if (event.kind == Event::Kind::Result || event.values.empty()) return;
        names_.insert(event.name);
        if (line == wanted_.line && event.kind != Event::Kind::Coordinates)
            namesOnLine_.insert(event.name);
        if (!componentsNamed(wanted_.name, event).empty()) lines_.insert(line);
        if (event.name == wanted_.name && event.rows > 1) isMatrix_ = true;
    }
    void noteUnreachable(ir::ShaderStage stage) { unreachable_ = stage; }

    Diagnostic explain() const {
        if (unreachable_) {
            return makeError("unsupported",
                             fmt::format("'{}' is of a {} shader that another stage follows, and "
                                         "painting those is not supported",
                                         wanted_.name, ir::nameOf(*unreachable_)));
        }
        return makeError("unknown-variable", whatIsWrong());
    }

private:
    static constexpr size_t kMaxListed = 8;

    template <typename Set>
    static std::string firstOf(const Set& items) {
        std::vector<std::string> words;
        words.reserve(items.size());
        for (const auto& item : items) words.push_back(fmt::format("{}", item));
        if (words.size() > kMaxListed) {
            words.resize(kMaxListed);
            words.emplace_back("...");
        }
        return join(words, ", ");
    }

    std::string whatIsWrong() const {
        const auto& [file, line, name, column] = wanted_;
        if (names_.empty())
            return fmt::format("the frame draws no code of {}", file.empty() ? "yours" : file);
        if (isMatrix_) return fmt::format("'{}' is a matrix, which does not fit in a colour", name);
        if (isExpression(wanted_))
            return fmt::format("line {} computes no expression '{}' in this frame{}{}", line, name,
                               namesOnLine_.empty() ? "" : "; it has ", firstOf(namesOnLine_));
        if (!lines_.empty() && lineRuns_)
            return fmt::format("'{}' has no value on line {}; it is set on line {}", name, line,
                               firstOf(lines_));
        if (!lines_.empty())
            return fmt::format("line {} computes nothing in this frame; '{}' is set on line {}",
                               line, name, firstOf(lines_));
        if (const auto part = names_.lower_bound(name + ".");
            part != names_.end() && part->starts_with(name + "."))
            return fmt::format("'{}' is a struct; name a member, such as {}", name, *part);
        std::string advice =
            didYouMean(name, std::vector<std::string_view>(names_.begin(), names_.end()));
        if (advice.empty() && !namesOnLine_.empty())
            advice = fmt::format("; line {} has {}", line, firstOf(namesOnLine_));
        return fmt::format("no shader in the frame has a variable '{}'{}", name, advice);
    }

    const VariableName& wanted_;
    std::set<std::string> names_;
    std::set<std::string> namesOnLine_;
    std::set<int> lines_;
    std::optional<ir::ShaderStage> unreachable_;
    bool lineRuns_ = false;
    bool isMatrix_ = false;
};

/// Makes each stage keep the value that the variable has whenever the line runs.
class Spotter final : public hlsl::Watcher {
public:
    struct Kept {
        std::vector<Register> components;
        NumberKind kind{};
    };
    struct Spotted {
        Kept kept;
        Register hasRun;
    };

    Spotter(const VariableName& wanted, Alternatives& alternatives)
        : wanted_(wanted),
          file_(Path(wanted.file).lexically_normal().string()),
          alternatives_(alternatives) {}

    void see(const Event& event, ir::ShaderStage stage, ir::Builder& builder) override {
        if (wantsExpressions() && event.kind != Event::Kind::Expression) return;
        const auto [line, column, lineText] = linePosition(event.location);
        const bool isInFile = endsWithNames(event.location.file->path, file_);
        if (isInFile) alternatives_.note(event, line);
        const bool isOnLine = isInFile && line == wanted_.line;

        const std::pair scope(stage, event.callDepth);
        if (wantsExpressions()) {
            const bool isThere = isOnLine && (wanted_.column == 0 || wanted_.column == column);
            if (isThere && follow(event, scope, builder)) keep(latest_.at(scope), stage, builder);
            return;
        }
        if (event.kind == Event::Kind::Call) latest_.erase(scope);
        const bool lasts = event.kind <= Event::Kind::Uniform;
        if (lasts || (isOnLine && event.kind <= Event::Kind::Return)) follow(event, scope, builder);
        const auto latest = latest_.find(scope);
        if (isOnLine && latest != latest_.end()) keep(latest->second, stage, builder);
    }

    bool wantsExpressions() const override { return isExpression(wanted_); }

    const std::map<ir::ShaderStage, Spotted>& spotted() const { return spotted_; }

private:
    using Scope = std::pair<ir::ShaderStage, int>;

    static void resize(Kept& kept, size_t count, ir::Builder& builder) {
        while (kept.components.size() < count)
            kept.components.emplace_back(builder, ir::Type::Float);
        while (kept.components.size() > count) kept.components.pop_back();
    }

    /// False if the event is about something else.
    bool follow(const Event& event, Scope scope, ir::Builder& builder) {
        const std::vector<size_t> components = componentsNamed(wanted_.name, event);
        if (components.empty()) return false;
        Kept& latest = latest_[scope];
        latest.kind = numberKindOf(event);
        resize(latest, components.size(), builder);
        for (size_t i = 0; i < components.size(); ++i) {
            const Scalar value(builder, event.values[components[i]], event.isUnsigned);
            latest.components[i].set(builder, value.to(hlsl::Representation::Float));
        }
        return true;
    }

    void keep(const Kept& latest, ir::ShaderStage stage, ir::Builder& builder) {
        if (!spotted_.contains(stage))
            spotted_.emplace(stage, Spotted{{}, {builder, ir::Type::Float}});
        auto& [kept, hasRun] = spotted_.at(stage);
        kept.kind = latest.kind;
        resize(kept, latest.components.size(), builder);
        for (size_t i = 0; i < kept.components.size(); ++i)
            kept.components[i].set(builder, latest.components[i].get(builder));
        hasRun.set(builder, 1.0F);
    }

    const VariableName& wanted_;
    std::string file_;  ///< Spelt as the paths of source files are, without "./".
    Alternatives& alternatives_;
    std::map<Scope, Kept> latest_;
    std::map<ir::ShaderStage, Spotted> spotted_;
};

ProgramPtr makePainter(ir::Program program, ir::ShaderStage stage,
                       const Spotter::Spotted& spotted) {
    replaceFragmentOperations(program);
    keepOnlyTests(program);
    ir::Builder builder(program.fragment);
    uint32_t sentCount = 0;
    const auto read = [&](const Register& kept) {
        if (stage == ir::ShaderStage::Fragment) return kept.get(builder);
        const ir::Port varying{.semantic = fmt::format("debugger's value {}", sentCount++)};
        return sendToFragment(
            program, stage, varying, [&](ir::Builder& sender) { return kept.get(sender); },
            builder);
    };
    const Scalar hasRun = read(spotted.hasRun) > 0.5F;
    const std::vector<Register>& components = spotted.kept.components;
    std::array<Scalar, 4> color{0.0F, 0.0F, 0.0F, 1.0F};
    for (size_t i = 0; i < components.size(); ++i) color[i] = read(components[i]);
    if (components.size() == 1) color[1] = color[2] = color[0];
    for (Scalar& channel : color) channel = select(hasRun, channel, kUnpainted);

    const Scalar hides = ControlReader(program).word(builder, offsetof(Controls, hidesOthers));
    Scalar::emit(ir::Op::Discard, {~hasRun & equal(hides, 0U)});
    writeColor(builder, 0, color);
    relocate(program);
    return linked(std::move(program));
}

class Painter final : public Overlay {
public:
    Painter(const Subject& subject, const VariableName& wanted)
        : Overlay(subject, kUnpainted, Samples::One), wanted_(wanted), alternatives_(wanted) {}

    Result<Painting> paint() {
        Result<image::Image> picture = run();
        if (!picture) return picture.error();
        if (!shape_) return alternatives_.explain();
        Painting painting{*std::move(picture), 0, *shape_, *shape_};
        for (int y = 0; y < painting.picture.height(); ++y) {
            for (Vec4& pixel :
                 std::span(painting.picture.rowAs<Vec4>(y), painting.picture.width())) {
                if (pixel.a == kUnpainted) {
                    pixel = Vec4(0);
                } else {
                    count(pixel, painting);
                }
            }
        }
        return painting;
    }

private:
    static void count(Vec4 pixel, Painting& painting) {
        ++painting.pixelCount;
        for (int i = 0; i < std::ssize(painting.least.numbers); ++i) {
            painting.least.numbers[i] = std::fmin(painting.least.numbers[i], pixel[i]);
            painting.greatest.numbers[i] = std::fmax(painting.greatest.numbers[i], pixel[i]);
        }
    }

    bool mark(const Replay& replay) override {
        // The passes for further lights would paint over what the first one shows.
        const bool addsLight = replay.origin().pass->lightMode == shaderlab::LightMode::ForwardAdd;
        if (addsLight && paintedBase_) return true;
        const ProgramPtr& painter = painters_.get(replay, [&] { return painterFor(replay); });
        if (!addsLight) paintedBase_ = painter != nullptr;
        if (painter) add(replay, painter, {.hidesOthers = hidesOthers(replay) ? 1U : 0U});
        return painter != nullptr;
    }

    ProgramPtr painterFor(const Replay& replay) {
        Spotter spotter(wanted_, alternatives_);
        std::optional<ir::Program> lowered = replay.lower(spotter);
        if (!lowered || spotter.spotted().empty()) return nullptr;
        const auto& [stage, spotted] = *spotter.spotted().rbegin();
        if (stage != ir::ShaderStage::Fragment && stage != lowered->lastVertexStage()) {
            alternatives_.noteUnreachable(stage);
            return nullptr;
        }
        shape_ = {wanted_.name, spotted.kept.kind, 1,
                  std::vector<double>(spotted.kept.components.size(), NAN)};
        return makePainter(*std::move(lowered), stage, spotted);
    }

    const VariableName& wanted_;
    Alternatives alternatives_;
    PerProgram<ProgramPtr> painters_;
    std::optional<TracedValue> shape_;
    bool paintedBase_ = false;
};

}  // namespace

Result<Painting> paintVariable(const Subject& subject, const VariableName& variable) {
    return Painter(subject, variable).paint();
}

}  // namespace shadekiln::debug
