#pragma once

#include "core/api/request.h"
#include "core/api/topic.h"

namespace fenhao {

/// One person's session on a workspace, and all that the window and the command line know of it. A call is a plain
/// value from `core/api/facets`, and so is its response. Nothing here waits, and each response is one snapshot.
class Workbench : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Returns where the workspace is, for showing to people.
    virtual QString location() const = 0;
    /// Returns the file's name without its ending, or the server's host.
    QString title() const;

    /// To send a command again after its answer was lost, give it the same `id`.
    template <typename Call>
    Job<typename Call::Response> ask(Call call, const QUuid &id = QUuid::createUuid())
    {
        return start<typename Call::Response>(std::move(call), id, {});
    }

    /// Asks for a response that is too long to hold. `takePart` is called in another thread, with one part at a time.
    template <typename Call>
    Job<typename Call::Response> stream(Call call, const std::function<void(const typename Call::Part &)> &takePart)
    {
        return start<typename Call::Response>(std::move(call), QUuid::createUuid(), [takePart](const std::any &part) {
            takePart(std::any_cast<const typename Call::Part &>(part));
        });
    }

    /// This is all that an implementation has to provide. It is safe in any thread.
    virtual void submit(Request request) = 0;

signals:
    /// It may be emitted in any thread. Another process's changes are not announced.
    void changed(fenhao::Topics topics);

private:
    template <typename Response>
    Job<Response> start(std::any call, const QUuid &id, std::function<void(const std::any &)> takePart)
    {
        const auto control = std::make_shared<JobControl>();
        const auto promise = std::make_shared<QPromise<Result<Response>>>();
        promise->start();
        const auto finish = [promise](Result<Response> result) {
            promise->addResult(std::move(result));
            promise->finish();
        };
        const auto succeed = [finish]([[maybe_unused]] const std::any &response) {
            if constexpr (std::is_void_v<Response>)
                finish({});
            else
                finish(std::any_cast<const Response &>(response));
        };
        submit({std::move(call), id, language(), audience(), control, std::move(takePart), succeed,
                [finish](const Error &error) { finish(tl::unexpected(error)); }});
        return {promise->future(), control};
    }
};

} // namespace fenhao
