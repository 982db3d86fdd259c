"""What people call their columns. Case, spaces and Latin accents are ignored.

Where a file has two names for one field, the one that is listed first is read.
"""

from parlour_server.rules.text import words


def _names(text: str) -> tuple[str, ...]:
    return tuple("".join(words(name)) for name in text.split())


CATEGORY = _names("""
    hint category categories categoryname hinweis kategorie kategorien indice categorie pista
    categoria dica indizio kategoria kategori kategorija podpowiedz napoveda ipucu petunjuk ledtråd
    vihje подсказка категория підказка категорія κατηγορία קטגוריה רמז فئة الفئة تصنيف التصنيف
    تلميح دسته دستهبندی श्रेणी संकेत বিভাগ หมวดหมู่ คำใบ้ danhmục gợiý chủđề 类别 類別 分类 分類 提示
    カテゴリ カテゴリー ヒント 카테고리 분류 힌트
""")
# These could also be a real card's Hint, so alone they do not make a row a header.
THEME = _names("""
    theme topic clue group genre subject thema tema temat gruppe oberbegriff luokka aihe тема
    группа θέμα נושא موضوع الموضوع विषय 主题 主題 类型 テーマ ジャンル 주제
""")
WORD = _names("""
    word masterword secretword wort begriff mot palabra parola palavra woord mainword targetword
    guessword cardword suchbegriff lösungswort slowo haslo slovo kelime anakelime sözcük ord sana
    szó cuvânt riječ kata paraula слово дума реч λέξη מילה كلمة الكلمة کلمه واژه शब्द শব্দ คำ
    คำศัพท์ từkhóa từvựng 词 詞 词语 詞語 单词 單詞 词汇 詞彙 単語 言葉 ことば ワード お題 단어
    낱말 제시어
""")
WORDS = _names("""
    words wordlist wörter woerter worte begriffe mots palabras parole palavras woorden slowa hasla
    slova kelimeler sanat szavak cuvinte слова λέξεις מילים كلمات الكلمات کلمات items terms phrases
    answers
""")
ANSWER = _names("""
    secret answer solution lösung antwort réponse respuesta resposta risposta antwoord odpowiedz
    cevap jawaban đápán ответ відповідь 答案 答え 正解 정답
""")
# These hold the word only if nothing else does, and other kinds of card have them too.
VAGUE = _names("""
    item term phrase keyword target guess thing location name title text prompt nom nombre nome
    naam nazwa terme término termo từ название термин 名称 名前 이름
""")
ALIASES = _names("""
    aliases alias otherform alternative alsoaccept aka plural variant spelling aliase varianten
    variante варианты 别名 別名 별칭
""")
SYNONYMS = _names("""
    synonyms synonym synonyme sinonimo sinonimi synoniemen synonimy synonyma eşanlamlılar синоним
    синонимы синоніми συνώνυμα مرادفات 同义词 同義詞 近义词 同義語 類義語 동의어 유의어
""")
IMAGE = _names("""
    image url imageurl picture pictureurl link imagelink src file filename img photo bild imagen
    imagem immagine afbeelding foto obraz resim изображение картинка ссылка صورة 图片 圖片 画像
    이미지
""")
DESCRIPTION = _names("""
    description alt alttext caption desc beschreibung descripción descrição descrizione
    beschrijving opis popis açıklama описание опис وصف 描述 说明 說明 説明 설명
""")
TEXT = _names("text inspiration prompt texte texto testo tekst текст")
FORM = _names("form type")
EXAMPLE = _names("example exampleclue")
RULE = _names("rule rulekind")
COUNT = _names("count rulecount")

NUMBERING = ("", *_names("id no nr n number index card unnamed"))
DIFFICULTIES = _names("""
    easy medium hard normal difficult veryeasy veryhard reallyhard expert leicht einfach mittel
    schwer facile moyen difficile fácil medio difícil kolay orta zor
""")
# The beginnings of names of columns that other games need. They show that a row is a header.
OTHER_GAMES = _names("""
    tabo tabu forbid banned banlist buzzword prohib proibid interdit motsinterdit palabrasprohib
    palabrastabu verboten yasak zakazan запре табу role difficult dificul schwierig zorluk
    сложность 难度 難易度 level definition meaning frequency points
""")
# Keys of a JSON or YAML object whose lists belong to one card, and are not words to find.
CARD_LISTS = _names("hint clue tag")
# Names of keys and sheets that only hold cards, and are no Hint.
NO_HINTS = WORD + WORDS + CATEGORY + NUMBERING
NO_HINTS += _names("deck data list entries row value pair member result group theme topic")
