#include "compiler/shaderlab/platform.h"
#include "engine/check/formats.h"
#include "engine/check/project_check.h"
#include "frontend/cli/commands.h"
#include "frontend/cli/shared_options.h"

namespace shadekiln::cli {
namespace {

struct CheckOptions {
    check::ProjectOptions project;
    check::Format format = check::Format::Text;
};

void checkPaths(const CheckOptions& options, Report& report) {
    std::optional<ProgressBar> progress;
    size_t left = 0;
    const check::Outcome outcome = check::checkProject(options.project, [&](size_t passes) {
        if (left == 0) progress.emplace(report, "passes", left = passes);
        --left;
        progress->advance();
    });
    progress.reset();

    for (const check::Finding& finding : outcome.findings) {
        report.diagnostics().add(finding.withKeywords());
    }
    report.flush();
    fmt::print("{}", check::write(outcome, options.format));
}

Option platformOption(std::vector<shaderlab::Platform>& platforms) {
    std::vector<std::string> names;
    for (const auto& info : shaderlab::platforms()) names.emplace_back(info.name);
    Option option = wordOption(
        "--platform", names,
        [&platforms](size_t i) { platforms.push_back(shaderlab::platforms()[i].platform); },
        "One or more; by default those of the settings, else d3d11");
    option.values = Values::List;
    return option;
}

void addProjectFileOptions(Command& command, check::ProjectOptions& options) {
    const auto inPlaceOf = [](std::string_view name) {
        return fmt::format("In place of {} at the project's root", name);
    };
    command.add(
        textOption("--settings", "FILE", options.settings, inPlaceOf(check::kSettingsFileName)));
    command.add(flagOption("--no-settings", options.ignoresSettings, "Read no settings file"))
        .excludes = {"--settings"};
    command.add(
        textOption("--baseline", "FILE", options.baseline, inPlaceOf(check::kBaselineFileName)));
    command.add(flagOption("--update-baseline", options.updatesBaseline,
                           "Write the findings into the baseline, so that only new ones fail"));
    command.add(flagOption("--no-baseline", options.ignoresBaseline, "Report known findings too"))
        .excludes = {"--baseline", "--update-baseline"};
}

}  // namespace

Command checkCommand() {
    const auto options = std::make_shared<CheckOptions>();
    check::Options& job = options->project.job;
    Command command{
        "check",
        "Compile every variant, and look for causes of wrong pictures",
        {"check Assets --platform d3d11,metal --format github", "check Assets --update-baseline"}};
    command.add(repeatedOption("PATH", "", job.paths, "Folders, shaders, materials and scenes"));
    addProjectOptions(command, job.project, job.includeFolders, job.colorSpace);
    addUnityOptions(command, job.unityVersion, job.forcesBuiltInPipeline);
    command.add(platformOption(options->project.platforms));
    using enum check::Format;
    const Choices<check::Format> formats{
        {"text", Text}, {"json", Json}, {"sarif", Sarif}, {"github", GitHub}};
    command.add(choiceOption("--format", formats, options->format, "text by default"));
    command.add(
        numberOption("--max-variants", wholeNumber(1, 1e6), job.maxVariants,
                     fmt::format("Cover only pairs of keywords in a pass with more; {} by default",
                                 job.maxVariants)));
    command.add(repeatedOption("--allow", "CODE", job.allowed, "Do not report this warning"))
        .values = Values::List;
    command.add(
        repeatedOption("--exclude", "PATH", job.excludedPaths, "Leave out this file or folder"));
    command
        .add(repeatedOption("--exclude-keyword", "K", job.excludedKeywords,
                            "Leave out the variants that have this keyword"))
        .values = Values::List;
    addProjectFileOptions(command, options->project);
    command.add(flagOption("--strict", job.strict, "Treat warnings as errors"));
    command.add(flagOption("--vr", job.vr, "Check single-pass stereo, whatever the project says"));
    command.add(flagOption("--no-scripts", job.skipsScripts, "Leave out the C# scripts of scenes"));
    command.add(shardOption(job.shard));
    addThreadsOption(command, job.host);
    addCacheOption(command, job.host);
    command.run = runWith(options, checkPaths);
    return command;
}

}  // namespace shadekiln::cli
