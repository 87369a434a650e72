#include "engine/save/yaml_text.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "base/text_encoding.h"
#include "import/yaml/yaml.h"

namespace shadekiln::save {
namespace {

constexpr const char* kUnchangeable =
    "the way this file is written does not let it be changed in place";

/// By the reader of scene files and assets, which also bounds nesting and what aliases stand for.
bool isReadable(const std::string& text) {
    const SourceFile source{.text = text};
    import::ValueStore store;
    return static_cast<bool>(import::parseYaml(SourceRange::whole(source), store));
}

std::string entryText(const YamlPath::Step& key, const std::string& value) {
    return yamlScalar(std::get<std::string>(key)) + (value.starts_with('\n') ? ":" : ": ") + value;
}

std::string replaceLineBreaks(std::string_view text, std::string_view replacement) {
    std::string result;
    for (const char c : text) result += c == '\n' ? replacement : std::string_view(&c, 1);
    return result;
}

}  // namespace

YamlText::YamlText(Path name, std::string text) : name_(std::move(name)), text_(std::move(text)) {
    if (!isUtf8(text_)) fail("only UTF-8 text can be changed in place; convert the file first");
    if (!isReadable(text_)) fail(kUnchangeable);
    if (status_) parse();
}

void YamlText::parse() {
    std::optional<std::vector<YamlNode>> nodes = findYamlNodes(text_);
    if (!nodes) fail(kUnchangeable);
    nodes_ = std::move(nodes).value_or(std::vector<YamlNode>());
}

void YamlText::fail(std::string message) {
    if (status_) status_ = fileError(name_, "cannot-save", std::move(message));
}

Result<std::string> YamlText::finish() const {
    if (!status_) return status_.error();
    if (!isReadable(text_)) return fileError(name_, "cannot-save", kUnchangeable);
    return text_;
}

void YamlText::failUnlessFinite(std::span<const float> numbers) {
    if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); }))
        fail("an edited value is not a finite number; revert it");
}

size_t YamlText::resolved(size_t node) const {
    return nodes_[node].kind == Kind::Alias ? nodes_[node].target : node;
}

std::optional<YamlText::Child> YamlText::childOf(size_t parent, const YamlPath::Step& step) const {
    const YamlNode& node = nodes_[resolved(parent)];
    const std::vector<size_t>& children = node.children;
    if (const size_t* place = std::get_if<size_t>(&step)) {
        if (*place >= node.size()) return std::nullopt;
        if (node.kind == Kind::Sequence) return Child{children[*place]};
        return Child{children[2 * *place + 1], children[2 * *place]};
    }
    if (node.kind != Kind::Mapping) return std::nullopt;
    std::vector<size_t> merged;
    for (size_t i = 0; i < children.size(); i += 2) {
        const std::string& key = nodes_[children[i]].text;
        if (key == std::get<std::string>(step)) return Child{children[i + 1], children[i]};
        if (key != "<<") continue;
        const YamlNode& value = nodes_[resolved(children[i + 1])];
        merged = value.kind == Kind::Sequence ? value.children : std::vector{children[i + 1]};
    }
    for (const size_t source : merged) {
        if (const auto child = childOf(source, step)) return Child{child->value, {}, true};
    }
    return std::nullopt;
}

const YamlNode* YamlText::find(const YamlPath& path) const {
    if (nodes_.empty()) return nullptr;
    size_t at = 0;
    for (const YamlPath::Step& step : path.steps) {
        const std::optional<Child> child = childOf(at, step);
        if (!child) return nullptr;
        at = child->value;
    }
    const YamlNode& node = nodes_[resolved(at)];
    return node.begin == node.end ? nullptr : &node;
}

bool YamlText::is(const YamlPath& path, Kind kind) const {
    const YamlNode* node = find(path);
    return node != nullptr && node->kind == kind;
}

std::string YamlText::textAt(const YamlPath& path) const {
    const YamlNode* node = find(path);
    return node ? node->text : "";
}

size_t YamlText::sizeAt(const YamlPath& path) const {
    const YamlNode* node = find(path);
    return node ? node->size() : 0;
}

std::vector<std::string> YamlText::keysAt(const YamlPath& path) const {
    std::vector<std::string> keys;
    if (!is(path, Kind::Mapping)) return keys;
    const std::vector<size_t>& children = find(path)->children;
    for (size_t i = 0; i < children.size(); i += 2) keys.push_back(nodes_[children[i]].text);
    return keys;
}

std::string YamlText::flowTextAt(const YamlPath& path) const {
    const YamlNode* node = find(path);
    return node ? flowText(node - nodes_.data()) : "";
}

void YamlText::changeScalars(const ScalarChange& change) {
    if (!status_ || nodes_.empty()) return;
    changeScalarsIn(0, {}, change);
    parse();
}

/// Goes from the last value to the first, so that the offsets of those to come stay true.
void YamlText::changeScalarsIn(size_t index, const YamlPath& path, const ScalarChange& change) {
    const YamlNode& node = nodes_[index];
    for (size_t i = node.size(); i-- > 0;) {
        const Child child = *childOf(index, i);
        changeScalarsIn(child.value, child.key ? path / nodes_[*child.key].text : path / i, change);
    }
    if (node.kind != Kind::Scalar) return;
    const std::optional<std::string> text = change(path, node.text);
    if (!text) return;
    const bool hasAnchor = text_[node.begin] == '&';
    const size_t start = hasAnchor ? text_.find_first_of(kYamlBlanks, node.begin) + 1 : node.begin;
    text_.replace(start, node.end - start, yamlScalar(*text));
}

std::string YamlText::flowText(size_t index) const {
    const YamlNode& node = nodes_[resolved(index)];
    if (node.kind == Kind::Scalar) return node.begin == node.end ? "" : yamlScalar(node.text);
    const bool isMapping = node.kind == Kind::Mapping;
    std::string text = isMapping ? "{" : "[";
    for (size_t i = 0; i < node.children.size(); ++i) {
        if (i > 0) text += isMapping && i % 2 == 1 ? ": " : ", ";
        text += flowText(node.children[i]);
    }
    return text + (isMapping ? '}' : ']');
}

bool YamlText::copyForAliasOf(size_t node) {
    const auto alias = std::ranges::find_if(nodes_, [&](const YamlNode& other) {
        return other.kind == Kind::Alias && (other.target == node || &other == &nodes_[node]);
    });
    if (alias == nodes_.end()) return false;
    splice(alias->begin, alias->end, flowText(alias->target), 0);
    return true;
}

std::vector<YamlText::Child> YamlText::reach(const YamlPath& path) {
    std::vector<Child> way;
    while (status_ && !nodes_.empty() && way.size() <= path.steps.size()) {
        const std::optional<Child> next =
            way.empty() ? Child() : childOf(way.back().value, path.steps[way.size() - 1]);
        if (!next) break;
        if (next->isMerged) {
            addChildren(way.back().value,
                        {entryText(path.steps[way.size() - 1], flowText(next->value))});
        } else if (!copyForAliasOf(next->value)) {
            way.push_back(*next);
            continue;
        }
        way.clear();
    }
    return way;
}

void YamlText::set(const YamlPath& path, const std::string& value) {
    const std::vector<Child> way = reach(path);
    if (!status_) return;
    const size_t found = way.empty() ? 0 : way.size() - 1;
    if (found == path.steps.size()) return replaceValue(way.back(), value);

    const auto isKey = [](const YamlPath::Step& step) {
        return std::holds_alternative<std::string>(step);
    };
    if (!std::ranges::all_of(std::span(path.steps).subspan(found), isKey))
        return fail(kUnchangeable);

    // What a top-level key holds is a block, and all that lies deeper is written on one line.
    const bool isRootFlow = !way.empty() && nodes_.front().isFlow;
    const auto holding = [&](size_t step, const std::string& entry) {
        return step == 1 && !isRootFlow ? "\n  " + entry : '{' + entry + '}';
    };
    std::string entry = entryText(path.steps.back(), value);
    for (size_t step = path.steps.size() - 1; step > found; --step)
        entry = entryText(path.steps[step - 1], holding(step, entry));

    if (!way.empty() && nodes_[way.back().value].kind == Kind::Mapping) {
        addChildren(way.back().value, {entry});
    } else if (found > 0) {
        replaceValue(way.back(), holding(found, entry));
    } else {
        const bool endsLine = text_.empty() || text_.ends_with('\n');
        splice(text_.size(), text_.size(), (endsLine ? "" : "\n") + entry + '\n', 0);
    }
}

void YamlText::renameKey(const YamlPath& path, std::string_view key) {
    const std::vector<Child> way = reach(path);
    if (!status_ || way.size() <= path.steps.size() || !way.back().key) return;
    const YamlNode& old = nodes_[*way.back().key];
    splice(old.begin, old.end, yamlScalar(key), 0);
}

void YamlText::setNumber(const YamlPath& path, float number) {
    const std::optional<double> written = parseNumber(textAt(path));
    const bool staysNan = written && std::isnan(*written) && std::isnan(number);
    if (staysNan || (written && static_cast<float>(*written) == number)) return;
    failUnlessFinite({&number, 1});
    set(path, fmt::format("{}", number));
}

void YamlText::setNumbers(const YamlPath& path, std::span<const float> numbers) {
    failUnlessFinite(numbers);
    // A list that grows, as a colour does by its alpha, keeps its items and their comments.
    const size_t kept = is(path, Kind::Sequence) ? sizeAt(path) : 0;
    if (kept == 0 || kept > numbers.size()) return set(path, yamlList(numbers));
    for (size_t i = 0; i < kept; ++i) setNumber(path / i, numbers[i]);
    for (const float number : numbers.subspan(kept)) append(path, fmt::format("{}", number));
}

void YamlText::append(const YamlPath& path, const std::string& item) {
    if (sizeAt(path) == 0) {
        const bool isInFlow = !nodes_.empty() && nodes_.front().isFlow;
        if (isInFlow) return set(path, '[' + item + ']');
        // Unity does not indent a sequence from its key, and scene files do.
        const std::string block = "\n- " + indented(item);
        return set(path, path.steps.size() == 1 ? indented(block) : block);
    }
    const std::vector<Child> way = reach(path);
    if (status_) addChildren(way.back().value, {item});
}

void YamlText::replaceValue(const Child& child, const std::string& value) {
    const YamlNode& node = nodes_[child.value];
    const bool isInline = node.begin < node.end && (node.kind == Kind::Scalar || node.isFlow);
    if (!child.key || (isInline && !value.starts_with('\n')))
        return splice(node.begin, node.end, value, 0);
    const YamlNode& key = nodes_[*child.key];
    const size_t afterColon = text_.find(':', key.end) + 1;
    splice(afterColon, std::max(node.end, afterColon),
           value.starts_with('\n') ? value : ' ' + value, columnOf(key.begin));
}

void YamlText::addChildren(size_t parent, const std::vector<std::string>& texts) {
    const YamlNode& node = nodes_[parent];
    if (node.children.empty()) return splice(node.end - 1, node.end - 1, join(texts, ", "), 0);
    const size_t last = nodes_[node.children.back()].end;
    if (node.isFlow) return splice(last, last, ", " + join(texts, ", "), 0);

    const bool isMapping = node.kind == Kind::Mapping;
    std::string lines;
    for (const std::string& text : texts)
        lines += isMapping ? '\n' + text : "\n- " + indented(text);
    splice(endOfLine(last), endOfLine(last), lines,
           columnOf(isMapping ? nodes_[node.children.front()].begin : node.firstDash));
}

void YamlText::splice(size_t begin, size_t end, std::string_view text, size_t indent) {
    const std::string lineBreak = text_.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    text_.replace(begin, end - begin,
                  replaceLineBreaks(text, lineBreak + std::string(indent, ' ')));
    parse();
}

size_t YamlText::endOfLine(size_t offset) const {
    return std::min(text_.find_first_of("\r\n", offset), text_.size());
}

size_t YamlText::columnOf(size_t offset) const {
    const size_t lineBreak = text_.rfind('\n', offset);
    return offset - (lineBreak == std::string::npos ? byteOrderMarkSize(text_) : lineBreak + 1);
}

std::string indented(std::string_view lines) {
    return replaceLineBreaks(lines, "\n  ");
}

std::string yamlScalar(std::string_view text) {
    const auto isPlain = [](unsigned char c) {
        return c >= 0x80 || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') ||
               (c >= 'A' && c <= 'Z') ||
               std::string_view("_./<+- ").find(static_cast<char>(c)) != std::string::npos;
    };
    if (!text.empty() && trim(text) == text && text != "-" && !text.starts_with("- ") &&
        std::ranges::all_of(text, isPlain))
        return std::string(text);
    std::string quoted = "\"";
    for (const unsigned char c : text) {
        const bool isSpecial = c < ' ' || c == 0x7F || c == '"' || c == '\\';
        quoted += isSpecial ? fmt::format("\\x{:02x}", c) : std::string(1, static_cast<char>(c));
    }
    return quoted + '"';
}

std::string yamlList(std::span<const float> numbers) {
    std::vector<std::string> texts;
    for (const float number : numbers) texts.push_back(fmt::format("{}", number));
    return '[' + join(texts, ", ") + ']';
}

}  // namespace shadekiln::save
