#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shadekiln::test {

/// The commands on a page of Markdown, in order: the lines of `sh` blocks, those after "$ " in
/// `console` blocks, the `run:` steps of a workflow, and inline code that starts like a command.
std::vector<std::string> shownCommands(std::string_view markdown);

/// The targets of the links and pictures on a page.
std::vector<std::string> linkTargets(std::string_view markdown);

/// The names by which links refer to the page's headings.
std::vector<std::string> anchorsOf(std::string_view markdown);

}  // namespace shadekiln::test
