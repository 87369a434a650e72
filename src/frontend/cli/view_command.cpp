#include <cstdio>

#include "base/platform.h"
#include "frontend/cli/commands.h"
#include "frontend/cli/shared_options.h"
#include "frontend/view_server/listener.h"
#include "host/browser.h"
#include "host/cache/system.h"
#include "host/installation.h"

namespace shadekiln::cli {
namespace {

struct ViewOptions {
    workbench::Options workbench;
    bool opensNoBrowser = false;
};

void announce(const view_server::Gate& gate, const ViewOptions& options) {
    std::puts(gate.address().c_str());
    std::fflush(stdout);
    if (isTerminal(stderr))
        std::fputs("The workbench is at that address. Ctrl+C ends it.\n", stderr);
    if (!options.opensNoBrowser) openInBrowser(gate.invitation());
}

void view(const ViewOptions& options, Report& report) {
    const session::SourceOptions& source = options.workbench.drawing.source;
    if (!source.input.empty()) {
        if (!stage::inputKindOf(source.input))
            return report.wrongUsage("view takes a .shader, .mat, .prefab, .unity or .yaml file");
        if (!report.check(source.host.files.read(source.input))) return;
    }
    const std::optional<Path> page = findInstalled("share/shadekiln/workbench/index.html");
    if (!page) {
        return report.diagnostics().add(
            makeError("no-viewer",
                      "the workbench's page is missing from share/shadekiln; scripts/build makes "
                      "it with Node, and render writes a picture without it"));
    }
    report.flush();
    workbench::Options workbench = options.workbench;
    if (const std::optional<Path> caches = cache::userCacheFolder())
        workbench.backups = *caches / "shadekiln-unsaved";
    view_server::Relay relay(workbench);
    report.diagnostics().add(
        view_server::listen(page->parent_path(), relay,
                            [&](const view_server::Gate& gate) { announce(gate, options); }));
}

}  // namespace

Command viewCommand() {
    const auto options = std::make_shared<ViewOptions>();
    Command command{"view",
                    "Open the workbench in a browser, to edit, watch and debug",
                    {"view", "view Toon.shader --mesh capsule", "view scene.yaml --size 1280x720"}};
    addPictureOptions(command, options->workbench.drawing);
    command.option("INPUT").mayBeLeftOut = true;
    command.option("--size").help = "Of the picture; by default it fills its panel";
    command.add(
        flagOption("--no-open", options->opensNoBrowser, "Print the address, and open no browser"));
    command.guardsInputs = false;
    command.run = runWith(options, view);
    return command;
}

}  // namespace shadekiln::cli
