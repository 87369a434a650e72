#include "engine/session/output_bounds.h"
#include "frontend/cli/commands.h"
#include "frontend/cli/frame_writer.h"
#include "frontend/cli/shared_options.h"
#include "frontend/cli/thumbnails.h"
#include "host/task.h"
#include "image/codec.h"

namespace shadekiln::cli {
namespace {

struct RenderOptions {
    session::DrawOptions draw;
    Path output;
    int frames = 1;
    bool stageWasChosen = false;
};

void render(const RenderOptions& options, Report& report) {
    const Files files = session::filesForOutput(options.draw.source.host.files, options.output);
    const Path& input = options.draw.source.input;
    if (files.isFolder(input) || extensionOf(input) == ".unitypackage") {
        if (options.frames > 1 || image::isAnimationPath(options.output))
            return report.wrongUsage("a folder or a package gives still pictures, not frames");
        session::DrawOptions draw = options.draw;
        draw.source.host.files = files;
        if (!options.stageWasChosen) draw.source.loading.stage = stage::StageKind::Thumbnail;
        return renderThumbnails(draw, options.output, report);
    }
    Result<FrameWriter> writer = FrameWriter::create(files, options.output, options.frames,
                                                     1 / options.draw.clock.frameDuration);
    if (!writer) return report.wrongUsage(writer.error().message);
    if (options.draw.transparent && image::dropsAlpha(options.output)) {
        report.diagnostics().add(withSeverity(
            Severity::Warning, fileError(options.output, "no-alpha",
                                         "this format keeps no alpha, so --transparent gives a "
                                         "black background; write a .png")));
    }

    session::DrawOptions draw = options.draw;
    draw.showsLints = true;
    draw.reusesResults = options.frames > 1;
    const std::unique_ptr<session::Session> session =
        session::Session::open(draw, report.diagnostics());
    if (!session || !session->load(input)) return;

    // A frame is encoded while the next is drawn.
    Result<image::Image> picture = image::Image();
    Status written;
    std::optional<Task> writing;
    const auto finishWriting = [&] {
        if (writing) writing->wait();
        return report.check(written);
    };
    ProgressBar progress(report, "frames", options.frames);
    for (int frame = 0; frame < options.frames; ++frame) {
        const Status drawn = session->drawFrame({.floats = image::holdsFloats(options.output)});
        if (!finishWriting() || !report.check(drawn)) return;
        picture = session->picture();
        if (!report.check(picture)) return;
        session->scene().advance(options.draw.clock.frameDuration);
        writing.emplace(session->host().threads, [&] { written = writer->add(*picture); });
        progress.advance();
    }
    if (finishWriting()) report.check(writer->finish());
}

}  // namespace

Command renderCommand() {
    const auto options = std::make_shared<RenderOptions>();
    session::DrawOptions& draw = options->draw;
    Command command{"render",
                    "Draw a picture, a sequence of frames or an animation",
                    {"render Glass.shader -o glass.png --mesh cube --set _Distortion=40",
                     "render scene.yaml -o scene.gif --frames 60 --size 480x270"}};
    command.add(outputOption(
        options->output,
        "A .png, .jpg or .exr; for frames, one with %04d in its name, a .gif or an .apng"));
    addPictureOptions(command, draw);
    command.option("INPUT").help += "; a folder or .unitypackage gives thumbnails";
    command.add(numberOption("--frames", wholeNumber(1, 1e6), options->frames,
                             "How many frames to draw, from --time on"));
    command.add(numbersOption(
        "--fps", {"F", 1, 0.001, 10000},
        [&draw](const std::vector<double>& n) { draw.clock.frameDuration = 1 / n[0]; },
        "Frames a second; 30 by default"));
    command.add(flagOption("--transparent", draw.transparent,
                           "Leave out the sky and the background, and keep alpha"));
    command.run = [options](const Given& given, Report& report) {
        options->stageWasChosen = given.contains("--stage");
        render(*options, report);
    };
    return command;
}

}  // namespace shadekiln::cli
