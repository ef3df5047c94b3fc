// With any steady R4 and R9, on any type, C9 stays within R9 and C4 within R4. Lines have four characters, which is
// all that the vertical counters tell apart.
module prove_frame (
  input logic       clk_i,
  input logic [2:0] type_i,
  input logic [6:0] r4_i,
  input logic [4:0] r9_i
);
  logic rst_n = 1'b0;
  logic [2:0] crtc_type;
  logic [1:0] c0;
  logic [6:0] r4, c4;
  logic [4:0] r9, c9, c9_d, ra;
  logic row_last, counts_line, restarts_c9, frame_end, in_adjust, in_adjust_d;

  // Induction needs to know about these. Yosys joins each to the register of its name.
  (* hierconn *) wire \u_vertical.in_interlace_line_q , \u_vertical.u_last_line.matched_in_hsync_q ,
                      \u_vertical.u_last_line.armed_q , \u_vertical.u_last_line.last_line_q ;

  // No adjust and no interlace, which count past R4; and no HSYNC, which can make type 2 miss a frame's end.
  crtc_vertical u_vertical (
    .clk_i, .rst_ni(rst_n), .type_i(crtc_type), .char_en_i(1'b1), .r4_i(r4), .r4_was_i(r4), .r5_i(5'd0),
    .wrote_r4_i(1'b0), .wrote_r9_i(1'b0), .interlace_i(1'b0), .video_begins_i(1'b0), .c0_q_i(8'(c0)),
    .line_end_i(&c0), .end_put_off_i(1'b0), .was_in_hsync_q_i(1'b0), .in_hsync_i(1'b0), .in_hsync_d_i(1'b0),
    .c9_i(c9), .first_line_i(1'b0), .row_last_i(row_last), .row_last_was_i(row_last), .row_last_d_i(c9_d == r9),
    .parity_i(1'b0), .next_parity_i(1'b0), .c4_q_o(c4), .c4_d_o(), .freezes_o(), .counts_line_o(counts_line),
    .restarts_c9_o(restarts_c9), .frame_end_o(frame_end), .final_line_o(), .in_adjust_q_o(in_adjust),
    .in_adjust_d_o(in_adjust_d), .end_dodged_o()
  );

  crtc_raster u_raster (
    .clk_i, .rst_ni(rst_n), .type_i(crtc_type), .char_en_i(1'b1), .r9_i(r9), .r9_was_i(r9), .written_i(1'b0),
    .video_i(1'b0), .video_was_i(1'b0), .line_end_i(&c0), .counts_line_i(counts_line), .restarts_i(restarts_c9),
    .frame_end_i(frame_end), .in_adjust_d_i(in_adjust_d), .odd_row_q_i(c4[0]), .odd_row_d_i(1'b0), .r6_met_i(1'b0),
    .c9_o(c9), .c9_d_o(c9_d), .row_last_o(row_last), .row_last_was_o(), .row_saves_o(), .parity_o(), .parity_d_o(),
    .next_parity_o(), .sixteen_frames_o(), .ra_o(ra), .ra_now_o()
  );

  always_ff @(posedge clk_i) begin
    rst_n <= 1'b1;
    c0    <= rst_n ? c0 + 2'd1 : 2'd0;
    if (!rst_n) {crtc_type, r4, r9} <= {type_i, r4_i, r9_i};
    // Type 2 leaves reset too late for a frame of one line.
    else if (crtc_type <= 3'd4 && {r4, r9} != 12'd0) begin
      assert (c9 <= r9 && c4 <= r4 && ra == c9);
      assert (!in_adjust && !\u_vertical.in_interlace_line_q );
      assert (!\u_vertical.u_last_line.matched_in_hsync_q );
      if (\u_vertical.u_last_line.armed_q ) assert (crtc_type == 3'd0 && \u_vertical.u_last_line.last_line_q );
    end
  end
endmodule
