#include "frontend/cli/report.h"

#include <cstdio>
#include <cstdlib>

#include "base/platform.h"
#include "host/system_paths.h"

namespace shadekiln::cli {
namespace {

bool showsColors() {
    const auto variable = [](const char* name) -> std::string_view {
        const char* value = std::getenv(name);
        return value ? value : "";
    };
    return isTerminal(stderr) && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

}  // namespace

void Report::wrongUsage(std::string message) {
    diagnostics_.add(makeError("usage", std::move(message)));
    wrongUsage_ = true;
}

void Report::flush() {
    static const bool kShowsColors = showsColors();
    for (; printed_ < diagnostics_.all().size(); ++printed_) {
        Diagnostic diagnostic = diagnostics_.all()[printed_];
        const auto& [folder, name] = alias_;
        for (std::string* text : {&diagnostic.file, &diagnostic.message}) {
            if (const size_t at = text->find(folder); at != std::string::npos)
                text->replace(at, folder.size(), name);
        }
        std::fputs(toString(withSystemPaths(diagnostic), kShowsColors).c_str(), stderr);
    }
}

ExitStatus Report::finish() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        diagnostics_.add(makeError("file-access", "cannot write all of the standard output"));
    flush();
    if (wrongUsage_) return ExitStatus::WrongUsage;
    if (diagnostics_.has(Severity::Error)) return ExitStatus::InputErrors;
    return diagnostics_.has(Severity::Omission) ? ExitStatus::PictureIncomplete : ExitStatus::Done;
}

ProgressBar::ProgressBar(Report& report, std::string_view unit, size_t steps)
    : report_(report), unit_(unit), steps_(steps), visible_(steps > 1 && isTerminal(stderr)) {
    report_.flush();
    show();
}

ProgressBar::~ProgressBar() {
    erase();
}

void ProgressBar::advance() {
    ++done_;
    erase();
    report_.flush();
    show();
}

void ProgressBar::show() const {
    constexpr size_t kWidth = 30;
    if (!visible_) return;
    const std::string filled(kWidth * done_ / steps_, '#');
    std::fputs(fmt::format("[{:.<{}}] {} of {} {}", filled, kWidth, done_, steps_, unit_).c_str(),
               stderr);
}

void ProgressBar::erase() const {
    if (visible_) std::fputs("\r\x1b[K", stderr);
}

}  // namespace shadekiln::cli
