#include "import/model/obj_reader.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <utility>

#include "base/text.h"
#include "base/text_file.h"
#include "import/model/polygons.h"

namespace shadekiln::import {
namespace {

constexpr std::string_view kLibraryKeyword = "mtllib";

/// Steps through the statements of an OBJ or MTL file.
class ObjStatements {
public:
    explicit ObjStatements(std::string_view text) : rest_(text) {}

    bool next() {
        if (rest_.empty()) return false;
        size_t end = 0;
        do {
            end = std::min(rest_.find('\n', end), rest_.size() - 1) + 1;
            ++lineNumber_;
        } while (end < rest_.size() && isContinued(rest_.substr(0, end)));
        line_ = rest_.substr(0, end);
        line_ = line_.substr(0, commentStart(line_));
        rest_.remove_prefix(end);
        return true;
    }

    size_t lineNumber() const { return lineNumber_; }
    std::string_view remainder() const { return trim(line_); }
    std::string_view following() const { return rest_; }

    /// Empty at the end of the statement.
    std::string_view word() {
        const auto isGap = [](unsigned char c) { return c <= ' ' || c == '\\'; };
        const auto* begin = std::ranges::find_if_not(line_, isGap);
        const auto* end = std::find_if(begin, line_.end(), isGap);
        line_ = {end, line_.end()};
        return {begin, end};
    }

    /// Missing components are zero.
    Vec3 vector() {
        Vec3 result(0);
        for (int i = 0; i < 3; ++i) {
            const std::string_view text = word();
            const std::optional<double> number = parseNumber(text);
            metDecimalComma_ |= !number && text.find(',') != std::string_view::npos;
            result[i] = static_cast<float>(number.value_or(0));
        }
        return result;
    }

    bool metDecimalComma() const { return metDecimalComma_; }

private:
    /// 3ds Max names its materials as in "Material_#25" and "Material #25".
    static size_t commentStart(std::string_view line) {
        size_t mark = line.find('#');
        if (mark == std::string_view::npos) return mark;
        const std::string_view start = trim(line);
        if (!start.starts_with("usemtl") && !start.starts_with("newmtl")) return mark;
        const auto isInName = [&] {
            const bool startsNumber = line.substr(mark + 1, 1).find_first_of("0123456789") == 0;
            return startsNumber || !trim(line.substr(mark - 1, 1)).empty();
        };
        while (mark != std::string_view::npos && isInName()) mark = line.find('#', mark + 1);
        return mark;
    }

    static bool isContinued(std::string_view line) {
        return line.ends_with("\\\n") || line.ends_with("\\\r\n");
    }

    std::string_view rest_;
    std::string_view line_;
    size_t lineNumber_ = 0;
    bool metDecimalComma_ = false;
};

std::string decimalCommaOn(size_t line) {
    return fmt::format("line {} has a decimal comma in place of a point", line);
}

Status readMaterialLibrary(const Path& library, std::vector<ModelMaterial>& materials) {
    const Result<std::string> text = readTextFile(library);
    if (!text) return text.error();
    Status status;
    ModelMaterial* material = nullptr;
    for (ObjStatements statement(*text); statement.next();) {
        const std::string keyword = toLower(statement.word());
        const std::string_view rest = statement.remainder();
        if (keyword == "newmtl")
            material = &materials.emplace_back(ModelMaterial{std::string(rest)});
        if (!material) continue;
        // A map's options come before its file.
        const std::string_view file =
            rest.starts_with('-') ? rest.substr(rest.rfind(' ') + 1) : rest;
        if (keyword == "kd") material->color = Vec4(statement.vector(), material->color.w);
        if (keyword == "d") material->color.w = statement.vector().x;
        if (keyword == "map_kd") material->texture = file;
        if (keyword == "map_bump" || keyword == "bump") material->normalMap = file;
        if (status && statement.metDecimalComma())
            status = makeError("bad-model", decimalCommaOn(statement.lineNumber()));
    }
    return status;
}

/// The entry that a face counts to: from 1 at the start, or from -1 at the end.
const Vec3* objEntry(const std::vector<Vec3>& list, std::string_view number) {
    int64_t index = 0;
    std::from_chars(number.data(), number.data() + number.size(), index);
    const uint64_t place = index < 0 ? list.size() + index : index - 1;
    return place < list.size() ? &list[place] : nullptr;
}

class ObjReader {
public:
    ObjReader(std::string_view text, const Path& folder) : statement_(text), folder_(folder) {}

    RawModel read() {
        while (statement_.next()) {
            const size_t line = statement_.lineNumber();
            if (!readStatement()) {
                return {.failure = fmt::format(
                            "the face on line {} names a vertex that does not exist", line)};
            }
            if (statement_.metDecimalComma()) return {.failure = decimalCommaOn(line)};
        }
        forgetUndefinedMaterials();
        for (PolygonMesh& group : groups_) addNode(std::move(group));
        return std::move(model_);
    }

private:
    bool readStatement() {
        const std::string_view keyword = statement_.word();
        if (keyword == "f") return readFace();
        if (keyword == "v") {
            positions_.push_back(statement_.vector());
        } else if (keyword == "vt") {
            uvs_.push_back(statement_.vector());
        } else if (keyword == "vn") {
            normals_.push_back(statement_.vector());
        } else if (keyword == "g") {
            groupName_ = statement_.word();
            group_ = nullptr;
        } else if (keyword == "usemtl") {
            material_ = materialNames_.size();
            materialNames_.emplace_back(statement_.remainder());
        } else if (keyword == kLibraryKeyword) {
            readLibrary(statement_.remainder());
        } else if (keyword == "surf" && !std::exchange(hasSurfaces_, true)) {
            model_.omissions.push_back(
                makeError("unsupported", "the model's curved surfaces are not drawn"));
        }
        return true;
    }

    /// Models are often passed on without their libraries, and Unity does not mind.
    void readLibrary(std::string_view name) {
        const std::optional<Path> file = findFile(folder_, name);
        if (!file || !libraries_.insert(file->lexically_normal()).second) return;
        if (const Status read = readMaterialLibrary(*file, model_.materials); !read) {
            model_.omissions.push_back(makeError(
                read.error().code, fmt::format("{}: {}", file->string(), read.error().message)));
        }
    }

    PolygonMesh& currentGroup() {
        if (group_) return *group_;
        const std::string_view name = groupName_.empty() ? "default" : groupName_;
        const auto [entry, isNew] = groupOf_.try_emplace(name, groups_.size());
        if (isNew) groups_.push_back({{.name = std::string(name)}});
        group_ = &groups_[entry->second];
        return *group_;
    }

    bool readFace() {
        PolygonMesh& group = currentGroup();
        Polygon polygon{static_cast<uint32_t>(group.corners.positions.size()), 0, material_};
        for (std::string_view word; !(word = statement_.word()).empty(); ++polygon.cornerCount) {
            if (!addCorner(word, group.corners)) return false;
        }
        group.polygons.push_back(polygon);
        return true;
    }

    /// Reads "position/uv/normal". An attribute is zero for the corners that lack it.
    bool addCorner(std::string_view word, scene::Mesh& corners) const {
        const auto take = [&](const std::vector<Vec3>& list) {
            const std::string_view number = word.substr(0, word.find('/'));
            word.remove_prefix(std::min(number.size() + 1, word.size()));
            return objEntry(list, number);
        };
        const size_t index = corners.positions.size();
        const Vec3* position = take(positions_);
        if (!position) return false;
        corners.positions.push_back(*position);
        if (const Vec3* uv = take(uvs_)) {
            corners.uvs[0].values.resize(index * 2);
            corners.uvs[0].values.insert(corners.uvs[0].values.end(), {uv->x, uv->y});
        }
        if (const Vec3* normal = take(normals_)) {
            corners.normals.resize(index);
            corners.normals.push_back(*normal);
        }
        return true;
    }

    /// As in Unity, their faces have the group's own material.
    void forgetUndefinedMaterials() {
        std::set<std::string_view> defined;
        for (const ModelMaterial& material : model_.materials) defined.insert(material.name);
        for (std::string& name : materialNames_) {
            if (!defined.contains(name)) name = kNoMaterialName;
        }
    }

    void addNode(PolygonMesh group) {
        scene::Mesh& corners = group.corners;
        const size_t count = corners.positions.size();
        if (!corners.normals.empty()) corners.normals.resize(count);
        if (!corners.uvs[0].values.empty()) corners.uvs[0].values.resize(count * 2);
        RawMesh raw = triangulate(std::move(group), materialNames_);
        if (raw.materials.empty()) return;
        std::ranges::replace(raw.materials, std::string(kNoMaterialName), raw.mesh.name + "Mat");
        model_.nodes.push_back({raw.mesh.name, 0, {}, model_.meshes.size()});
        model_.meshes.push_back(std::move(raw));
    }

    ObjStatements statement_;
    const Path& folder_;
    RawModel model_;
    std::set<Path> libraries_;
    bool hasSurfaces_ = false;
    std::vector<Vec3> positions_;
    std::vector<Vec3> uvs_;
    std::vector<Vec3> normals_;
    std::vector<std::string> materialNames_;
    uint32_t material_ = ~0U;
    std::vector<PolygonMesh> groups_;
    std::map<std::string_view, size_t> groupOf_;
    std::string_view groupName_;
    PolygonMesh* group_ = nullptr;  ///< Null until a face needs it.
};

}  // namespace

RawModel readObj(std::string_view text, const Path& folder) {
    return ObjReader(text, folder).read();
}

std::vector<Path> objLibraries(std::string_view text, const Path& folder) {
    std::vector<Path> files;
    std::set<std::string_view> names;
    for (size_t at = 0; (at = text.find(kLibraryKeyword)) != std::string_view::npos;) {
        ObjStatements statement(text.substr(at + kLibraryKeyword.size()));
        statement.next();
        if (names.insert(statement.remainder()).second)
            files.push_back(findFile(folder, statement.remainder()).value_or(Path()));
        text = statement.following();
    }
    return files;
}

}  // namespace shadekiln::import
