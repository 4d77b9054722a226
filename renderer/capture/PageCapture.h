// Opens a web page as a session: runs it in a browser, and replays the WebGL calls of one frame.
#pragma once

#include "SessionFile.h"

#include <QImage>

namespace shaderscope {

struct CaptureRequest {
    QString page; ///< A path, or an http or https address.
    QString root; ///< All that a local page may read; by default, its own folder.
    QSize window{800, 600};
    double wait = 0;   ///< Seconds, once the page has loaded.
    double record = 0; ///< Seconds of the uniforms after that.
    int canvas = -1;   ///< By default, the largest that draws.
};

struct Captured {
    Session session;
    FileContents files;   ///< The page's own that the session has.
    QImage picture;       ///< The browser's, of the same frame. Null when it has none.
    QStringList canvases; ///< A few words on each.
    int canvas = -1;
    QString widerRoot; ///< A folder that would have the files which the page missed.
    QString summary;   ///< Some sentences on what was captured.
};

/// Takes a second or more. `proceed` is asked every few milliseconds, and cancels with false.
Result<Captured> capturePage(const CaptureRequest& request, const std::function<bool(double share)>& proceed);

} // namespace shaderscope
