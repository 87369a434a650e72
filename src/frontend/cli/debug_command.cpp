#include <charconv>

#include "base/text.h"
#include "engine/debug/formats.h"
#include "engine/session/output_bounds.h"
#include "frontend/cli/commands.h"
#include "frontend/cli/shared_options.h"
#include "image/codec.h"

namespace shadekiln::cli {
namespace {

struct DebugOptions {
    session::DrawOptions draw;
    std::optional<glm::ivec2> pixel;
    std::optional<debug::VariableName> shown;
    Path output;
    bool findsNans = false;
    bool complete = false;
    bool json = false;
};

/// A file's name may have colons before it, and an expression after it.
size_t colonAfterLine(std::string_view text) {
    for (size_t begin = 0, end = 0; (end = text.find(':', begin)) != std::string_view::npos;
         begin = end + 1) {
        if (parseNumber(text.substr(begin, end - begin))) return end;
    }
    return std::string_view::npos;
}

Status readVariableName(std::string_view text, std::optional<debug::VariableName>& target) {
    const size_t beforeName = colonAfterLine(text);
    const std::string_view place = text.substr(0, beforeName);
    const size_t afterFile = place.rfind(':') + 1;
    debug::VariableName variable{
        fromSystemPath(place.substr(0, std::max<size_t>(afterFile, 1) - 1)).string(), 0,
        std::string(trim(text.substr(beforeName + 1)))};
    const char* end = place.data() + place.size();
    if (std::from_chars(place.data() + afterFile, end, variable.line).ptr != end ||
        variable.line < 1 || beforeName == std::string_view::npos || variable.name.empty())
        return makeError("usage", fmt::format("'{}' is not LINE:NAME, such as 42:rim", text));
    target = std::move(variable);
    return {};
}

Status writeOutput(const DebugOptions& options, const image::Image& picture) {
    const Files files = session::filesForOutput(options.draw.source.host.files, options.output);
    return image::writeImage(files, options.output, picture);
}

void showHistory(const DebugOptions& options, session::Session& session, Report& report) {
    const Result<debug::PixelHistory> history = session.tracePixel(*options.pixel);
    if (!history && history.error().code == "out-of-range")
        return report.wrongUsage("--pixel: " + history.error().message);
    if (!report.check(history)) return;
    if (!options.output.empty()) {
        const Result<image::Image> picture = session.picture();
        if (report.check(picture)) report.check(writeOutput(options, *picture));
    }
    fmt::print("{}", options.json ? toJson(*history) : toText(*history, options.complete));
}

template <typename Found>
void showPicture(const DebugOptions& options, Result<Found> found, Report& report) {
    if (!report.check(found)) return;
    if (!image::holdsFloats(options.output)) image::makeOpaque(found->picture);
    if (!options.output.empty() && !report.check(writeOutput(options, found->picture))) return;
    fmt::print("{}", options.json ? toJson(*found) : toText(*found));
}

void debugFrame(const DebugOptions& options, Report& report) {
    if (!options.pixel && !options.shown && !options.findsNans)
        return report.wrongUsage("debug needs --pixel, --show or --find-nan");
    if (options.shown && options.output.empty()) return report.wrongUsage("--show needs -o OUT");
    if (!options.output.empty() && !report.check(image::checkWritable(options.output))) return;
    const std::unique_ptr<session::Session> session =
        session::Session::open(options.draw, report.diagnostics());
    if (!session || !session->load(options.draw.source.input)) return;
    if (options.pixel) return showHistory(options, *session, report);
    if (options.shown) return showPicture(options, session->paintVariable(*options.shown), report);
    showPicture(options, session->findNans(), report);
}

}  // namespace

Command debugCommand() {
    const auto options = std::make_shared<DebugOptions>();
    Command command{
        "debug",
        "Show what drew a pixel, and every value on the way",
        {"debug Rim.shader --pixel 256,200", "debug Rim.shader --show 21:grazing -o rim.png",
         "debug scene.yaml --find-nan -o nan.png"}};
    addPictureOptions(command, options->draw);
    command.add(numbersOption(
        "--pixel", {"X,Y", 2, 0, image::kMaxSize, true},
        [&pixel = options->pixel](const std::vector<double>& n) { pixel.emplace(n[0], n[1]); },
        "Its draws and their values; 0,0 is the top left"));
    Option complete = flagOption("--all", options->complete,
                                 "Print every round of a loop, and the values of hidden draws");
    complete.needs = "--pixel";
    command.add(complete);
    command.add({.name = "--show",
                 .form = "[FILE:]LINE:NAME",
                 .help = "Paint a variable or an expression over the whole frame",
                 .assign = [&shown = options->shown](
                               const std::string& text) { return readVariableName(text, shown); },
                 .excludes = {"--pixel"}});
    Option findNan = flagOption("--find-nan", options->findsNans,
                                "Name the lines that make a NaN or an infinity");
    findNan.excludes = {"--pixel", "--show"};
    command.add(findNan);
    command.add(textOption("-o,--output", "OUT", options->output,
                           "The painted or marked picture; with --pixel, the frame"));
    command.add(jsonOption(options->json));
    command.run = runWith(options, debugFrame);
    return command;
}

}  // namespace shadekiln::cli
