#include <algorithm>
#include <utility>

#include "engine/check/lints.h"
#include "engine/check/project_check.h"
#include "engine/check/settings_file.h"
#include "engine/session/session.h"

namespace shadekiln::session {
namespace {

/// The faults of the settings file are for `check` to report.
std::vector<std::string> codesAllowedIn(const Path& root, const Host& host) {
    const Path file = root / check::kSettingsFileName;
    if (!host.files.isFile(file)) return {};
    Diagnostics ignored;
    return check::readSettings(host.with(host.files.within(root.empty() ? "." : root)), file,
                               ignored)
        .value_or(check::Settings())
        .allowed;
}

/// A front end may have shown the first `seen` already, so those stay.
void dropAllowedWarnings(Diagnostics& diagnostics, size_t seen, check::Allowances& allowances) {
    const auto isAllowed = [&](const Diagnostic& diagnostic) {
        return diagnostic.severity == Severity::Warning && allowances.cover(diagnostic);
    };
    if (std::ranges::none_of(std::span(diagnostics.all()).subspan(seen), isAllowed)) return;
    const Diagnostics all = std::exchange(diagnostics, {});
    for (size_t i = 0; i < all.all().size(); ++i) {
        if (i < seen || !isAllowed(all.all()[i])) diagnostics.add(all.all()[i]);
    }
}

}  // namespace

void Session::reviewSubject(size_t seen) {
    const scene::Material* material = scene().find(subject());
    if (material == nullptr || !material->shader) return;
    // The workbench would load the input anew whenever any script that is read here is saved.
    const Files files = host().files.recordingTo(nullptr);
    const bool isNew = std::exchange(lintedShader_, material->shader) != material->shader;
    const Path root = sources_.project.value_or(input_->path.parent_path());
    if (isNew) allowedCodes_ = codesAllowedIn(root, host().with(files));
    check::Allowances allowances(files, allowedCodes_);
    if (isNew) {
        check::ScriptLiterals literals(files);
        literals.addScriptsFor(input_->path, sources_.project);
        literals.addScene(scene());
        const check::Subject linted{
            .shader = lintedShader_,
            .compiler = &sources_.compiler,
            .materials = {{scene().materials().share(subject()), input_->path}}};
        diagnostics_.add(check::lintDrawn(linted, literals, allowances));
    }
    dropAllowedWarnings(diagnostics_, seen, allowances);
}

}  // namespace shadekiln::session
