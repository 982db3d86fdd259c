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
    naam nazwa terme término termo từ название термин 名称 名前 이름 label
""")
ALIASES = _names("""
    aliases alias otherform alternative alsoaccept aka plural variant spelling aliase varianten
    variante alternativa alternativen alternatief pluriel plurale plurales plurais mehrzahl meervoud
    flertal monikko liczbamnoga množnéčíslo çoğul autresformes otrasformas outrasformas altreforme
    andereformen warianty varianty вариант варианты варіанти множественноечисло множина πληθυντικός
    רבים جمع الجمع बहुवचन 别名 別名 复数 複數 複数形 別表記 별칭 복수형
""")
SYNONYMS = _names("""
    synonyms synonym synonyme sinonimo sinonimi synoniem synoniemen synonim synonimy synonyma
    synonymer synonyymi szinonima sinonim eşanlamlı eşanlamlılar đồngnghĩa từđồngnghĩa синоним
    синонимы синонім синоніми συνώνυμο συνώνυμα נרדפות مرادف مرادفات पर्यायवाची คำพ้อง 同义词 同義詞
    近义词 同義語 類義語 동의어 유의어
""")
IMAGE = _names("""
    image url imageurl picture pictureurl link imagelink src file filename img photo bild bilder
    imagen imágenes imagem immagine afbeelding foto lien fichier enlace archivo arquivo datei obraz
    obrázek zdjęcie kuva kép resim gambar ảnh hìnhảnh изображение картинка фото ссылка файл
    зображення εικόνα תמונה صورة الصورة تصویر चित्र รูปภาพ 图片 圖片 照片 画像 写真 이미지 사진
""")
DESCRIPTION = _names("""
    description alt alttext caption desc beschreibung bildunterschrift légende descripción leyenda
    piedefoto descrição legenda descrizione didascalia beschrijving omschrijving bijschrift
    beskrivning beskrivelse kuvaus leírás opis popis podpis açıklama deskripsi keterangan môtả
    описание подпись опис περιγραφή תיאור وصف الوصف توضیح विवरण คำอธิบาย 描述 说明 說明 説明
    キャプション 설명
""")
TEXT = _names("""
    text inspiration prompt texte texto testo tekst teksti szöveg metin teks inspiración inspiração
    ispirazione inspiratie consigne consigna anweisung vănbản текст κείμενο טקסט نص النص متن पाठ
    ข้อความ 文本 文字 テキスト 텍스트
""")
FORM = _names("""
    form type forme forma vorm tipo typ muoto biçim tür bentuk hìnhthức форма тип μορφή צורה شكل
    الشكل نوع प्रकार รูปแบบ 形式 형식
""")
EXAMPLE = _names("""
    example exampleclue exemple ejemplo exemplo esempio beispiel voorbeeld exempel eksempel
    esimerkki przykład příklad példa exemplu örnek contoh vídụ пример приклад παράδειγμα דוגמה مثال
    उदाहरण ตัวอย่าง 例 例子 示例 範例 예 예시
""")
RULE = _names("""
    rule rulekind règle regla regra regola regel sääntö reguła zasada pravidlo szabály regulă kural
    aturan quytắc правило κανόνας כלל قاعدة القاعدة قانون नियम กฎ 规则 規則 ルール 규칙
""")
COUNT = _names("""
    count rulecount quantité cantidad quantidade quantità anzahl aantal antal määrä liczba počet
    adet jumlah sốlượng количество кількість πλήθος כמות عدد العدد संख्या จำนวน 数量 數量 数 개수
""")
# The two sides of a flash card. The first is taken for the Hint.
SIDES = ANSWER + _names("""
    front back question translation recto verso traduction vorderseite rückseite frage übersetzung
    anverso reverso frente pregunta traducción pergunta domanda vraag pytanie вопрос перевод 正面
    背面 问题 表 裏 問題 앞면 뒷면 english french german spanish italian portuguese russian japanese
    chinese korean français anglais deutsch englisch español inglés italiano português
""")

NUMBERING = ("", *_names("id no nr n number index card unnamed"))
DIFFICULTIES = _names("""
    easy medium hard normal beginner intermediate advanced difficult veryeasy veryhard reallyhard
    expert leicht einfach mittel schwer facile moyen difficile fácil medio difícil kolay orta
    zor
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
