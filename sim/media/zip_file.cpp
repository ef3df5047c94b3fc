#include "media/zip_file.hpp"

#include <fmt/core.h>
#include <zip.h>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

zip* open_zip(const std::filesystem::path& path) {
    int code = 0;
    if (zip* const archive = zip_open(path.c_str(), ZIP_RDONLY, &code)) return archive;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw InputError{path.string(), "cannot open it as a zip file: " + cause};
}

}  // namespace

ZipFile::ZipFile(const std::filesystem::path& path) : path_{path}, archive_{open_zip(path), zip_discard} {}

std::vector<std::string> ZipFile::members() const {
    std::vector<std::string> names;
    for (zip_int64_t n = 0; n < zip_get_num_entries(archive_.get(), 0); ++n) {
        if (const char* name = zip_get_name(archive_.get(), n, 0)) names.emplace_back(name);
    }
    return names;
}

Bytes ZipFile::read(const std::string& member, std::size_t limit_bytes) const {
    const auto failure = [&](const std::string& cause) {
        return InputError{fmt::format("{}/{}", path_.string(), member), cause};
    };
    zip_stat_t facts;
    if (zip_stat(archive_.get(), member.c_str(), ZIP_FL_NOCASE, &facts) != 0)
        throw failure("the zip file has nothing of that name");
    if (facts.size > limit_bytes)
        throw failure(fmt::format("larger than the limit of {} MB", limit_bytes >> 20));

    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{zip_fopen(archive_.get(), facts.name, 0),
                                                                  zip_fclose};
    if (!file) throw failure(fmt::format("cannot unpack it: {}", zip_strerror(archive_.get())));
    // The checksum is tested only by a read that reaches past the end.
    Bytes bytes(facts.size + 1);
    const zip_int64_t count = zip_fread(file.get(), bytes.data(), bytes.size());
    if (count < 0 || zip_error_code_zip(zip_file_get_error(file.get())) != ZIP_ER_OK)
        throw failure(fmt::format("cannot unpack it: {}", zip_file_strerror(file.get())));
    if (static_cast<zip_uint64_t>(count) != facts.size)
        throw failure("its size is not what the zip file says");
    bytes.pop_back();
    return bytes;
}

}  // namespace tribeam
