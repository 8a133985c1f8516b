#include "core/feeds/filefeed.h"
#include "tests/support/lines.h"
#include "tests/support/programs.h"

#include <QDateTime>
#include <QDir>
#include <QFileDevice>
#include <QIODevice>
#include <QObject>
#include <QStringList>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

using namespace fenhao;
using test::appendTo;
using test::overwrite;

namespace {

/// Follows `feed.jsonl`. With `restarts`, each read is a new feed's, which knows only the last position.
class Follower
{
public:
    explicit Follower(bool restarts)
        : m_restarts(restarts)
    {}

    QString path(const QString &suffix = {}) const { return m_folder.filePath("feed.jsonl" + suffix); }
    QString beside(const QString &name) const { return m_folder.filePath(name); }

    /// The records up to the end, as `line:text`.
    QString drain()
    {
        QStringList records;
        for (state = FeedState::CatchingUp; state == FeedState::CatchingUp;) {
            if (!m_feed || m_restarts)
                m_feed = std::make_unique<FileFeed>(path(), m_feed ? m_feed->position() : "",
                                                    FileFeed::Options{m_configuredAt, {beside("feed.2.jsonl")}, {}});
            const FeedRead read = m_feed->read();
            for (const RawRecord &record : read.records)
                records << QString::number(record.line) + ':' + (record.cut ? QString("cut") : toQString(record.bytes));
            state = read.state;
            gaps += read.gap ? 1 : 0;
        }
        return records.join(' ');
    }

    FeedState state = FeedState::Live;
    int gaps = 0;

private:
    QTemporaryDir m_folder;
    Instant m_configuredAt = fromMillis(QDateTime::currentMSecsSinceEpoch() - 60'000);
    bool m_restarts;
    std::unique_ptr<FileFeed> m_feed;
};

void backdate(const QString &path, int minutes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append) &&
            file.setFileTime(QDateTime::currentDateTime().addSecs(-60LL * minutes), QFileDevice::FileModificationTime));
}

} // namespace

class TestFileFeed : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("restarts");
        QTest::newRow("running") << false;
        QTest::newRow("closed in between") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, restarts);
        m_restarts = restarts;
    }

    void waitsForItsFileAndResumes()
    {
        Follower feed(m_restarts);
        QCOMPARE(feed.drain(), "");
        QCOMPARE(feed.state, FeedState::Missing);
        appendTo(feed.path(), "a\r\n\n  \nb\n");
        QCOMPARE(feed.drain(), "1:a 4:b");
        appendTo(feed.path(), "c\n");
        QCOMPARE(feed.drain(), "5:c");
        QCOMPARE(feed.state, FeedState::Live);
    }

    void takesALoneCarriageReturnBetweenObjectsForALineEnd()
    {
        Follower feed(m_restarts);
        appendTo(feed.path(), "{}\r{\r}\r{}\r");
        QCOMPARE(feed.drain(), "1:{} 2:{\r} 3:{}");
    }

    void holdsBackATornLine()
    {
        Follower feed(m_restarts);
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read unbalanced braces in a raw string
        appendTo(feed.path(), "{\"a\":{\"b\":\"}\"}");
        QCOMPARE(feed.drain(), "");
        appendTo(feed.path(), "}");
        QCOMPARE(feed.drain(), "1:{\"a\":{\"b\":\"}\"}}");
        appendTo(feed.path(), "\r\nnext");
        QCOMPARE(feed.drain(), "");
        appendTo(feed.path(), "\n");
        QCOMPARE(feed.drain(), "2:next");
    }

    void keepsOnlyTheHeadOfAnEndlessLine()
    {
        Follower feed(m_restarts);
        const std::string longest(kMaxRecordBytes, 'x');
        appendTo(feed.path(), longest + "\r\n");
        QCOMPARE(feed.drain().size(), std::ssize(longest) + 2);
        appendTo(feed.path(), longest + "x\n" + longest + longest + longest);
        QCOMPARE(feed.drain(), "2:cut 3:cut");
        appendTo(feed.path(), "xx\nb\n");
        QCOMPARE(feed.drain(), "4:b");
    }

    void startsOverAfterTruncationAndSaysSo()
    {
        Follower feed(m_restarts);
        appendTo(feed.path(), "a\nb\ntorn");
        QCOMPARE(feed.drain(), "1:a 2:b");
        overwrite(feed.path(), "longer\nthan before\n");
        QCOMPARE(feed.drain(), QString(m_restarts ? "" : "3:torn ") + "1:longer 2:than before");
        overwrite(feed.path(), std::string(2000, '\0') + "{c\n");
        QCOMPARE(feed.drain(), "1:{c");
        QCOMPARE(feed.gaps, 2);
    }

    void drainsARotatedFileFirst()
    {
        Follower feed(m_restarts);
        appendTo(feed.path(), "a\n");
        QCOMPARE(feed.drain(), "1:a");
        appendTo(feed.path(), "b\n");
        QVERIFY(QFile::rename(feed.path(), feed.beside("any name")));
        appendTo(feed.path(), "");
        QCOMPARE(feed.drain(), "2:b");
        appendTo(feed.beside("any name"), "c\ntorn");
        appendTo(feed.path(), "d\n");
        QCOMPARE(feed.drain(), "3:c 4:torn 1:d");
        appendTo(feed.beside("any name"), "\nfrom a slow writer\n");
        QCOMPARE(feed.drain(), "5:from a slow writer");
        QVERIFY(QFile::remove(feed.beside("any name")));
        QCOMPARE(feed.drain(), "");
        QCOMPARE(feed.gaps, 0);
    }

    void letsTheWriterRotateOntoItsLastFile()
    {
        Follower feed(m_restarts);
        for (const QString line : {"a", "b", "c", "d"}) {
            appendTo(feed.path(), line.toStdString() + '\n');
            QCOMPARE(feed.drain(), "1:" + line);
            std::filesystem::rename(feed.path().toStdU16String(), feed.path(".1").toStdU16String());
        }
        QCOMPARE(feed.gaps, 0);
    }

    void letsTheWriterDeleteItsFileAndMakeAnother()
    {
        Follower feed(m_restarts);
        appendTo(feed.path(), "a\n");
        QCOMPARE(feed.drain(), "1:a");
        QVERIFY(QFile::remove(feed.path()));
        QCOMPARE(feed.drain(), "");
        QVERIFY(!QFile::exists(feed.path()));
        appendTo(feed.path(), "b\n");
        QCOMPARE(feed.drain(), "1:b");
    }

    void followsACopyAndTruncate()
    {
        Follower feed(m_restarts);
        appendTo(feed.path(), "a\n");
        QCOMPARE(feed.drain(), "1:a");
        overwrite(feed.path(".1"), "a\nb\n");
        overwrite(feed.path(), "c\n");
        QCOMPARE(feed.drain(), "2:b 1:c");
        QCOMPARE(feed.gaps, 0);
    }

    void readsEveryFileThatWasRotatedMeanwhile()
    {
        Follower feed(m_restarts);
        appendTo(feed.path(".9"), "before the feed was set up\n");
        backdate(feed.path(".9"), 2);
        appendTo(feed.path(), "a\n");
        QCOMPARE(feed.drain(), "1:a");
        appendTo(feed.path(), "b\n");
        QVERIFY(QFile::rename(feed.path(), feed.path(".3")));
        appendTo(feed.path(".2"), "c\n");
        appendTo(feed.path(".1"), "d\n");
        appendTo(feed.beside("feed_2.2026-11-11.jsonl"), "another account's\n");
        backdate(feed.path(".3"), -1);
        appendTo(feed.beside("feed.2.jsonl"), "another feed's\n");
        appendTo(feed.beside("feed-eu.jsonl"), "a stranger's\n");
        appendTo(feed.path(), "e\n");
        QCOMPARE(feed.drain(), "2:b 1:c 1:d 1:e");
        QCOMPARE(feed.drain(), "");
    }

    void readsWhatWasRotatedBeforeItsFirstLine()
    {
        Follower feed(m_restarts);
        QCOMPARE(feed.drain(), "");
        appendTo(feed.beside("feed-2026-11-11.jsonl"), "a\n");
        appendTo(feed.path(), "b\n");
        QCOMPARE(feed.drain(), "1:a 1:b");
    }

    void followsALinkToTheDaysFile()
    {
        Follower feed(m_restarts);
        appendTo(feed.beside("feed-20261111.jsonl"), "a\n");
        test::runProgram("ln", {"-s", "feed-20261111.jsonl", feed.path()});
        QCOMPARE(feed.drain(), "1:a");
        appendTo(feed.beside("feed-20261111.jsonl"), "b\n");
        appendTo(feed.beside("feed-20261112.jsonl"), "c\nto");
        test::runProgram("ln", {"-sf", "feed-20261112.jsonl", feed.path()});
        QCOMPARE(feed.drain(), "2:b 1:c");
        appendTo(feed.path(), "rn\n");
        QCOMPARE(feed.drain(), "2:torn");
    }

    void resumesWhenItsDiskComesBack()
    {
        Follower feed(true);
        const QTemporaryDir elsewhere;
        appendTo(feed.path(), "a\n");
        QCOMPARE(feed.drain(), "1:a");
        QVERIFY(QFile::rename(feed.path(), elsewhere.filePath("away")));
        QCOMPARE(feed.drain(), "");
        QCOMPARE(feed.state, FeedState::Missing);
        appendTo(elsewhere.filePath("away"), "b\n");
        QVERIFY(QFile::rename(elsewhere.filePath("away"), feed.path()));
        QCOMPARE(feed.drain(), "2:b");
        QCOMPARE(feed.gaps, 0);
    }

    void saysSoWhenAnUnreadFileWasCompressed()
    {
        Follower feed(true);
        appendTo(feed.path(".1.gz"), "not lines");
        appendTo(feed.path(), "a\n");
        QCOMPARE(feed.drain(), "1:a");
        QCOMPARE(feed.gaps, 1);
    }

    void takesALongerCopyForTheSameFile()
    {
        Follower feed(m_restarts);
        appendTo(feed.path(), "a\n");
        QCOMPARE(feed.drain(), "1:a");
        const QTemporaryDir elsewhere;
        QVERIFY(QFile::rename(feed.path(), elsewhere.filePath("away")));
        appendTo(feed.path(), "a\nb\n");
        QCOMPARE(feed.drain(), "2:b");
    }

    void reportsWhatItCannotRead()
    {
        Follower feed(m_restarts);
        QVERIFY(QDir().mkdir(feed.path()));
        QCOMPARE(feed.drain(), "");
        QCOMPARE(feed.state, FeedState::Failing);
    }

private:
    bool m_restarts = false;
};

QTEST_GUILESS_MAIN(TestFileFeed)
#include "tst_filefeed.moc"
