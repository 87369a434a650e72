#include "engine/session/cube_files.h"

#include "image/codec.h"
#include "image/resize.h"
#include "import/unity/textures/cubemap_asset.h"

namespace shadekiln::session {
namespace {

std::vector<Path> facePaths(const Path& path) {
    std::vector<Path> paths;
    for (const std::string_view face : {"px", "nx", "py", "ny", "pz", "nz"}) {
        paths.push_back(path.parent_path() / fmt::format("{}_{}{}", path.stem().string(), face,
                                                         path.extension().string()));
    }
    return paths;
}

image::CubeLayout pictureLayout(CubeFileLayout layout) {
    switch (layout) {
        case CubeFileLayout::Cross: return image::CubeLayout::Cross;
        case CubeFileLayout::Panorama: return image::CubeLayout::Panorama;
        case CubeFileLayout::SphereMap: return image::CubeLayout::SphereMap;
        case CubeFileLayout::Strip:
        case CubeFileLayout::Faces: break;
    }
    return image::CubeLayout::Strip;
}

/// Marks 8-bit colours as sRGB, so that they are resampled in linear light.
Result<image::Image> readColors(const Files& files, const Path& path) {
    Result<image::Decoded> decoded = image::readImage(files, path);
    if (!decoded) return decoded.error();
    decoded->image.setSrgb(true);
    return std::move(decoded->image);
}

bool isCubemapAsset(const Path& path) {
    return extensionOf(path) == ".cubemap";
}

void resizeFaces(image::CubeFaces& faces, std::optional<int> size) {
    if (!size) return;
    for (image::Image& face : faces) face = image::resize(face, *size, *size);
}

Result<image::CubeFaces> readFaces(const Files& files, std::span<const Path> paths,
                                   std::optional<int> faceSize) {
    image::CubeFaces faces;
    for (size_t i = 0; i < faces.size(); ++i) {
        Result<image::Image> face = readColors(files, paths[i]);
        if (!face) return face.error();
        const int size = i == 0 ? face->width() : faces[0].width();
        if (face->width() != size || face->height() != size) {
            return fileError(paths[i], "cube-layout",
                             fmt::format("the face is {}x{}, but must be {}x{}", face->width(),
                                         face->height(), size, size));
        }
        faces[i] = i == 0 ? *std::move(face) : image::convert(*face, faces[0].format());
    }
    resizeFaces(faces, faceSize);
    return faces;
}

}  // namespace

Result<image::CubeFaces> readCube(const Files& files, std::span<const Path> inputs,
                                  std::optional<CubeFileLayout> layout,
                                  std::optional<int> faceSize) {
    if (inputs.size() == image::kCubeFaceCount) return readFaces(files, inputs, faceSize);
    const Path& path = inputs.front();
    if (isCubemapAsset(path)) {
        Result<image::CubeFaces> faces = import::unity::readCubemapAsset(files, path);
        if (faces) resizeFaces(*faces, faceSize);
        return faces;
    }
    if (layout == CubeFileLayout::Faces) return readFaces(files, facePaths(path), faceSize);

    const Result<image::Image> picture = readColors(files, path);
    if (!picture) return picture.error();
    const auto held = layout ? pictureLayout(*layout)
                             : image::guessCubeLayout(picture->width(), picture->height());
    if (!held) {
        return fileError(
            path, "cube-layout",
            fmt::format("no cube layout has the proportions {}x{}; name one with --from",
                        picture->width(), picture->height()));
    }
    Result<image::CubeFaces> faces = image::toCubeFaces(*picture, *held, faceSize);
    if (!faces) return fileError(path, faces.error().code, faces.error().message);
    return faces;
}

Status checkCubeWritable(const Path& output) {
    return isCubemapAsset(output) ? Status() : image::checkWritable(output);
}

std::vector<Path> cubeFiles(const Path& output, CubeFileLayout layout) {
    const bool isSix = layout == CubeFileLayout::Faces && !isCubemapAsset(output);
    return isSix ? facePaths(output) : std::vector{output};
}

Status writeCube(const Files& files, const Path& output, image::CubeFaces faces,
                 CubeFileLayout layout) {
    for (image::Image& face : faces) {
        face.setSrgb(true);
        if (!image::holdsFloats(output) && !image::isEightBit(face.format()))
            face = image::convert(face, image::Format::Srgba8);
    }
    if (isCubemapAsset(output)) return import::unity::writeCubemapAsset(files, output, faces);
    if (layout != CubeFileLayout::Faces) {
        const image::Image picture = image::fromCubeFaces(faces, pictureLayout(layout));
        faces = {};  // Their memory serves the encoder.
        return image::writeImage(files, output, picture);
    }
    const std::vector<Path> paths = facePaths(output);
    for (size_t i = 0; i < faces.size(); ++i) {
        if (Status written = image::writeImage(files, paths[i], faces[i]); !written) return written;
    }
    return {};
}

}  // namespace shadekiln::session
