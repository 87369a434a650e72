#include "frontend/cli/thumbnails.h"

#include "host/task.h"
#include "host/temporary_path.h"
#include "image/codec.h"
#include "image/contact_sheet.h"
#include "import/stage/folder.h"
#include "import/unity/files/package.h"

namespace shadekiln::cli {
namespace {

constexpr glm::ivec2 kThumbnailSize(128);

/// Writes the picture of each material that can be drawn. None if there is no point in going on.
std::optional<image::ContactSheet> drawThumbnails(std::unique_ptr<session::Session> session,
                                                  const session::DrawOptions& draw,
                                                  std::span<const Path> materials,
                                                  const Path& thumbnails, Report& report) {
    image::ContactSheet sheet(materials.size());
    // A picture is written while the next is drawn.
    Status written;
    std::optional<Task> writing;
    const auto finishWriting = [&] {
        if (writing) writing->wait();
        return report.check(written);
    };
    ProgressBar progress(report, "materials", materials.size());
    for (std::span rest = materials; !rest.empty(); rest = rest.subspan(1)) {
        const Path& material = rest.front();
        session->expect(rest);
        const bool isLoaded = session->load(material);
        std::optional<image::Image> picture =
            isLoaded ? drawPicture(*session, report) : std::nullopt;
        if (!finishWriting()) return std::nullopt;
        if (picture) {
            writing.emplace(draw.source.host.threads, [&, picture = *std::move(picture)] {
                const Path name =
                    material.lexically_relative(draw.source.input).replace_extension(".png");
                written = image::writeImage(draw.source.host.files, thumbnails / name, picture);
                sheet.add(picture, material.stem().string());
            });
        } else if (isLoaded) {
            session = session::Session::open(draw, report.diagnostics());
            if (!session) return std::nullopt;
        }
        progress.advance();
    }
    if (!finishWriting()) return std::nullopt;
    return sheet;
}

void renderFolder(session::DrawOptions draw, const Path& folder, const Path& output,
                  Report& report) {
    Files& files = draw.source.host.files;
    const std::vector<Path> materials =
        stage::inputsUnder(files, folder, {stage::InputKind::Material}, report.diagnostics());
    if (materials.empty()) {
        return report.diagnostics().add(
            fileError(draw.source.input, "no-materials", "there is no .mat file in it"));
    }
    draw.source.input = folder;
    if (!draw.source.project)
        draw.source.project = import::unity::findProjectRoot(files, folder).value_or(folder);
    if (!draw.size) draw.size = kThumbnailSize;
    auto session = session::Session::open(draw, report.diagnostics());
    if (!session) return;

    // An output that names a picture is the sheet, and the thumbnails go in a folder beside it.
    const bool namesSheet = static_cast<bool>(image::checkWritable(output));
    const Path thumbnails = namesSheet ? Path(output).replace_extension() += "-thumbnails" : output;
    if (files.isSameFile(thumbnails, folder)) {
        return report.wrongUsage(
            "thumbnails cannot go among the materials, where they could replace textures");
    }
    files = files.within(thumbnails, FileAccess::Write);
    // A thumbnail must not replace the texture of a material that comes later, so all are read
    // first.
    if (files.exists(thumbnails)) {
        for (std::span rest(materials); !rest.empty(); rest = rest.subspan(1)) {
            session->expect(rest);
            session->load(rest.front());
        }
    }
    if (const auto sheet = drawThumbnails(std::move(session), draw, materials, thumbnails, report))
        report.check(image::writeImage(
            files, namesSheet ? output : thumbnails / "contact-sheet.png", sheet->picture()));
}

}  // namespace

std::optional<image::Image> drawPicture(session::Session& session, Report& report) {
    const Status drawn = session.drawFrame();
    Result<image::Image> picture = drawn ? session.picture() : drawn.error();
    return report.check(picture) ? std::optional(*std::move(picture)) : std::nullopt;
}

void renderThumbnails(const session::DrawOptions& draw, const Path& output, Report& report) {
    const Path& input = draw.source.input;
    const Files& files = draw.source.host.files;
    if (files.isFolder(input)) return renderFolder(draw, input, output, report);
    const Result<std::unique_ptr<TemporaryPath>> temporary = makeTemporaryFolder();
    if (!report.check(temporary)) return;
    const Path& folder = (*temporary)->path();
    if (!report.check(import::unity::unpackPackage(files.trusting({&input, 1}), input, folder)))
        return;
    report.showPathAs(folder, input);
    renderFolder(draw, folder, output, report);
}

}  // namespace shadekiln::cli
